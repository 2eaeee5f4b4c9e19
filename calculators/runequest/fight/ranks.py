"""One strike rank: zones first, and then each fighter in DEX order moves, and attacks."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from calculators.core import grid
from calculators.core.fight.question import Lapsed, Play
from calculators.core.messages import say
from calculators.runequest.fight import blows
from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.fighter import Fighter, Gait
from calculators.runequest.fight.passes import Pass
from calculators.runequest.fight.rolls import Swing
from calculators.runequest.rules import zones


class Rank:
    def __init__(self, arena: Arena) -> None:
        self.arena, self.number = arena, arena.rank
        self._unlogged_steps = 0

    def play(self) -> Play[None]:
        order = self.arena.in_order()
        for fighter in order:
            self._withdraw(fighter)
            for enemy in fighter.turn.held:
                fighter.turn.held[enemy] &= self.arena.is_running(enemy)
        yield from self._check_zones()
        for fighter in order:
            yield from self._move(fighter)
            with suppress(Lapsed):
                yield from self._attack(fighter)

    def _withdraw(self, mover: Fighter) -> None:
        arena = self.arena
        if mover.plan.has_stepped or mover.plan.withdraws_from or arena.gait(mover) is Gait.STILL:
            return
        melee = arena.melee_of(mover)
        enemies = {other for other in melee if other.is_enemy_of(mover)}
        first_step = arena.route(mover)[0]
        stays_in_reach = any(first_step in arena.floor.reach(it.place) for it in enemies)
        ours, theirs = len(melee) - len(enemies), len(enemies)
        if enemies and zones.free_to_withdraw(ours, theirs) and not stays_in_reach:
            mover.plan.withdraws_from, mover.turn.withdrew_on = enemies, self.number
            free = say(
                "{name} withdraws freely: it is {ours} against {theirs}.",
                name=mover.name,
                ours=ours,
                theirs=theirs,
            )
            arena.tell(free, "rq-ruling-melee")

    def _check_zones(self, mover: Fighter | None = None) -> Play[None]:
        while offer := next(self._offers(mover), None):
            with suppress(Lapsed):
                yield from offer

    def _offers(self, mover: Fighter | None) -> Iterator[Play[None]]:
        """What the zones call for, in DEX order. After a step, only the mover's part can be new."""
        arena = self.arena
        order = arena.in_order()
        for controller in order:
            if controller.has_zone_on(self.number):
                zone = arena.floor.reach(controller.place)
                for enemy in order if mover in (None, controller) else [mover]:
                    assert enemy
                    is_inside = enemy.at in zone or any(it in zone for it in enemy.crossing)
                    if is_inside and enemy.is_present and arena.binds(controller, enemy):
                        yield from self._offer(controller, enemy)

    def _offer(self, controller: Fighter, enemy: Fighter) -> Iterator[Play[None]]:
        arena, turn = self.arena, controller.turn
        runs = arena.is_running(enemy)
        if runs and arena.is_passing(enemy, controller):
            yield Pass(arena, enemy, controller).play()
        elif not (arena.is_guarded(enemy, controller) or enemy in turn.struck):
            is_held = enemy in turn.held and (turn.held[enemy] or not runs)
            if not is_held:
                on_contact = self.number in controller.plan.ranks_moving
                swing = Swing(arena, controller, enemy, runs, is_opportunity=True)
                yield blows.strike(swing, "rq-contact" if on_contact else "rq-opportunity-attack")

    def _move(self, mover: Fighter) -> Play[None]:
        arena, plan = self.arena, mover.plan
        self._withdraw(mover)
        gait = arena.gait(mover)
        if gait is not Gait.STILL:
            self._set_off(mover, gait)
            yield from self._walk(mover, gait)
        mover.turn.moved_on = self.number
        if arena.route(mover):
            if gait is not Gait.STILL:
                self._count_as_moving(mover)
        elif plan.path and self.number >= mover.moves_from and not mover.down:
            self._end_move(mover)
        if gait is not Gait.STILL:
            yield from self._check_zones(mover)

    def _set_off(self, mover: Fighter, gait: Gait) -> None:
        plan, name = mover.plan, mover.name
        if gait is not plan.gait:
            plan.gait, plan.credit = gait, Fraction(0)
            if gait is Gait.WAIT:
                waits = say("{name} stays guarded, and waits to step out of the zone.", name=name)
                self.arena.tell(waits, "rq-leaving-guarded")
        plan.credit += mover.meters_a_rank(gait)
        if gait is Gait.RUN:
            mover.turn.ran_on = self.number

    def _walk(self, mover: Fighter, gait: Gait) -> Play[None]:
        """Anything may be set by hand while a question is open, so each pass looks afresh."""
        arena, plan, has_stepped = self.arena, mover.plan, False
        while arena.gait(mover) is gait and len(stride := arena.stride(mover)) <= plan.credit:
            mover.crossing = stride[:-1]
            if interruption := next(self._offers(mover), None) or self._slam(mover):
                self._log_steps(mover, gait)
                with suppress(Lapsed):
                    yield from interruption
            else:
                mover.at, plan.path = stride[-1], plan.path[len(stride) :]
                plan.credit -= len(stride)
                self._unlogged_steps += len(stride)
                self._count_as_moving(mover)
                plan.has_stepped = has_stepped = True
            mover.crossing = ()
        self._log_steps(mover, gait)
        if has_stepped:
            plan.credit %= 1

    def _slam(self, mover: Fighter) -> Play[None] | None:
        for blocker in map(self.arena.who_is_at, mover.crossing):
            if blocker and blocker.is_enemy_of(mover) and blocker not in mover.plan.may_cross:
                return Pass(self.arena, mover, blocker).slam()
        return None

    def _count_as_moving(self, mover: Fighter) -> None:
        mover.plan.ranks_moving.add(self.number)
        mover.turn.done.setdefault(self.number, "move")

    def _log_steps(self, mover: Fighter, gait: Gait) -> None:
        meters, self._unlogged_steps = self._unlogged_steps, 0
        blanks = {"name": mover.name, "meters": meters, "cell": grid.written(mover.place)}
        runs = meters and gait is Gait.RUN and zones.is_moving(mover.speed)
        if runs and mover.plan.pace == "guarded":
            unhindered = say("{name} runs {meters} m, to {cell}, with no zone to mind.", **blanks)
            self.arena.tell(unhindered, "rq-ruling-pace")
        elif runs:
            self.arena.tell(say("{name} runs {meters} m, to {cell}.", **blanks), "rq-movement")
        elif meters:
            self.arena.tell(say("{name} edges {meters} m, to {cell}.", **blanks), "rq-ruling-pace")

    def _end_move(self, mover: Fighter) -> None:
        mover.plan.path, target = (), mover.plan.target
        if mover.is_present and not (target and self.arena.contact(mover, target)):
            stops = say("{name} stops: no cell ahead is free.", name=mover.name)
            self.arena.tell(stops, "rq-ruling-space")

    def _attack(self, attacker: Fighter) -> Play[None]:
        arena, plan = self.arena, attacker.plan
        if not attacker.has_attack or arena.route(attacker) or self.number in plan.ranks_moving:
            return
        if self.number < attacker.timing(len(plan.ranks_moving)).normal_sr:
            return
        in_reach = arena.neighbors_of(attacker)
        target = plan.target or next((it for it in arena.in_order() if it in in_reach), None)
        if target and target.is_present and arena.contact(attacker, target):
            swing = Swing(arena, attacker, target, arena.is_running(target))
            yield from blows.strike(swing, "rq-ruling-blow")
            return
        plan.is_lost, attacker.turn.zone_ended_on = True, self.number
        lost = say("{name} has no target in reach, and loses the attack.", name=attacker.name)
        arena.tell(lost, "rq-ruling-space")
