"""When a move should end and its blow fall, if nothing stops them."""

from fractions import Fraction
from itertools import pairwise

from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.fighter import Fighter, Gait
from calculators.runequest.rules.timing import ranks_to_cover
from calculators.runequest.rules.zones import GUARDED_SPEED


def attack_sr(arena: Arena, fighter: Fighter) -> int | None:
    if not fighter.has_attack:
        return None
    return fighter.timing(len(ranks_of_move(arena, fighter))).normal_sr


def ranks_of_move(arena: Arena, mover: Fighter) -> set[int]:
    """Those spent, and those that the rest of the route should take."""
    plan, route = mover.plan, arena.route(mover)
    if not route:
        return plan.ranks_moving
    first = max(mover.moves_from, mover.turn.moved_on + 1, arena.rank)
    earned = plan.credit - (mover.speed if first in plan.ranks_moving else 0)
    # The move is followed in stretches: since `rank`, the mover has run `run` meters.
    rank, run = first, -earned if plan.gait is Gait.RUN else Fraction(0)
    crept = earned if plan.gait is Gait.CREEP else 0
    wary_of = _wary_of(arena, mover)
    for here, there in pairwise([mover.place, *route]):
        now = rank + ranks_to_cover(run, mover.speed)
        live = [
            (arena.floor.reach(enemy.place), last)
            for enemy, last in wary_of.items()
            if enemy.has_zone_on(now) and now <= last
        ]
        if waits := [last for zone, last in live if here in zone and there not in zone]:
            rank, run = max(waits) + 1, Fraction(1)
        elif any(there in zone for zone, _ in live):
            rank, run = now + ranks_to_cover(1 - crept, GUARDED_SPEED), Fraction(0)
        else:
            run += 1
        crept = 0
    return plan.ranks_moving | set(range(first, rank + ranks_to_cover(run, mover.speed)))


def _wary_of(arena: Arena, mover: Fighter) -> dict[Fighter, int]:
    """The controllers who would slow a guarded mover, and the last rank of each one's zone."""
    return {
        enemy: enemy.timing(len(enemy.plan.ranks_moving)).normal_sr
        for enemy in (arena.fighters if mover.plan.pace == "guarded" else ())
        if enemy.has_attack and arena.binds(enemy, mover) and not arena.is_passing(mover, enemy)
    }
