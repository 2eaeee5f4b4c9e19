"""When a move should end and its blow fall, if nothing stops them."""

from collections import deque
from fractions import Fraction
from itertools import pairwise

from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.fighter import Fighter, Gait


def attack_sr(arena: Arena, fighter: Fighter) -> int | None:
    if not fighter.has_attack:
        return None
    return fighter.timing(len(ranks_of_move(arena, fighter))).normal_sr


def ranks_of_move(arena: Arena, mover: Fighter) -> set[int]:
    """Those spent, and those that the rest of the route should take."""
    plan, route = mover.plan, arena.route(mover)
    if not route:
        return plan.ranks_moving
    rank = first = max(mover.moves_from, mover.turn.moved_on + 1, arena.rank)
    gait, credit = plan.gait, plan.credit - (mover.speed if first in plan.ranks_moving else 0)
    steps, wary_of = deque(pairwise([mover.place, *route])), _wary_of(arena, mover)

    def next_gait() -> Gait:
        (here, there), slowest = steps[0], Gait.RUN
        for enemy, last in wary_of.items():
            if enemy.has_zone_on(rank) and rank <= last:
                zone = arena.floor.reach(enemy.place)
                if here in zone and there not in zone:
                    return Gait.WAIT
                if there in zone and (rank < last or _acts_before(arena, mover, enemy)):
                    slowest = Gait.CREEP
        return slowest

    while steps:
        if (this_rank := next_gait()) is not gait:
            gait, credit = this_rank, Fraction(0)
        credit += mover.meters_a_rank(gait)
        while steps and credit >= 1 and next_gait() is gait:
            steps.popleft()
            credit -= 1
        rank, credit = rank + 1, credit % 1
    return plan.ranks_moving | set(range(first, rank))


def _acts_before(arena: Arena, one: Fighter, other: Fighter) -> bool:
    order = arena.in_order()
    return order.index(one) < order.index(other)


def _wary_of(arena: Arena, mover: Fighter) -> dict[Fighter, int]:
    """The controllers who would slow a guarded mover, and the last rank of each one's zone."""
    return {
        enemy: enemy.timing(len(enemy.plan.ranks_moving)).normal_sr
        for enemy in (arena.fighters if mover.plan.pace == "guarded" else ())
        if enemy.has_attack and arena.binds(enemy, mover) and not arena.is_passing(mover, enemy)
    }
