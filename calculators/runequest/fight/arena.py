"""Who stands where, and what follows from that: zones, routes, who is running, who is guarded."""

from collections.abc import Sequence

from calculators.core.fields import Switch
from calculators.core.fight.procedure import Fight
from calculators.core.grid import Place
from calculators.runequest.fight.fighter import Fighter, Gait
from calculators.runequest.rules import zones
from calculators.runequest.rules.floor import FURNITURE, LOW_CEILING, WALL, Floor
from calculators.runequest.rules.room import Surroundings


class Arena(Fight[Fighter]):
    """These only look. Nothing here changes the fight."""

    rank: int

    def __init__(self, switches: Sequence[Switch]) -> None:
        super().__init__(switches)
        self.rank, self.floor = 0, Floor()

    def in_order(self) -> list[Fighter]:
        return sorted(self.fighters, key=lambda fighter: -fighter.dex)

    def who_is_at(self, place: Place, besides: Fighter | None = None) -> Fighter | None:
        """Someone out takes no room."""
        for fighter in self.fighters:
            if fighter.at == place and not fighter.out and fighter is not besides:
                return fighter
        return None

    def is_free(self, place: Place, besides: Fighter | None = None) -> bool:
        return self.floor.is_open(place) and not self.who_is_at(place, besides)

    def contact(self, one: Fighter, other: Fighter) -> tuple[Place, Place] | None:
        """Where each is, if they are in reach. A mover is also in any cell being crossed."""
        for here in (one.place, *one.crossing):
            reach = self.floor.reach(here)
            for there in (other.place, *other.crossing):
                if there in reach:
                    return here, there
        return None

    def neighbors_of(self, fighter: Fighter) -> list[Fighter]:
        """The enemies standing in reach."""
        reach = self.floor.reach(fighter.place)
        near = (other for other in self.fighters if other.at in reach and not other.out)
        return [other for other in near if other.is_enemy_of(fighter)]

    def melee_of(self, fighter: Fighter) -> list[Fighter]:
        """The group joined by enemies who stand next to each other, less any who withdraw."""
        melee = [fighter]
        for member in melee:
            staying = (it for it in self.neighbors_of(member) if it.turn.withdrew_on != self.rank)
            melee += [other for other in staying if other not in melee]
        return melee

    def areas(self, fighter: Fighter, facing: Fighter) -> tuple[Place, dict[str, Place]]:
        here, there = self.contact(fighter, facing) or (fighter.place, facing.place)
        return here, self.floor.areas(here, there)

    def surroundings(self, fighter: Fighter, facing: Fighter) -> Surroundings:
        def state(place: Place) -> str:
            if self.floor.terrain(place) == WALL:
                return "hard"
            is_soft = self.floor.terrain(place) == FURNITURE or self.who_is_at(place, fighter)
            return "soft" if is_soft else "clear"

        here, areas = self.areas(fighter, facing)
        above = "hard" if self.floor.terrain(here) == LOW_CEILING else "clear"
        return Surroundings(above=above, **{area: state(place) for area, place in areas.items()})

    def route(self, mover: Fighter) -> tuple[Place, ...]:
        """As much of the path as would be walked if nobody else moved."""
        if not mover.plan.path or mover.down or not mover.is_present:
            return ()
        target = mover.plan.target if mover.plan.action == "attack" else None
        goal = self.floor.reach(target.place) if target and target.is_present else ()
        taken = {other.at for other in self.fighters if other is not mover and not other.out}
        length = 0
        for walked, place in enumerate((mover.place, *mover.plan.path)):
            if place not in taken:
                length = walked
                if place in goal:
                    break
        return mover.plan.path[:length]

    def stride(self, mover: Fighter) -> tuple[Place, ...]:
        """The next step, with any taken cells before it: nobody stops in one of those."""
        route = self.route(mover)
        free = (at for at, place in enumerate(route, 1) if not self.who_is_at(place, mover))
        return route[: next(free, 0)]

    def binds(self, controller: Fighter, mover: Fighter) -> bool:
        """Whether this one's zone, if live, is anything to that one."""
        is_free = controller in mover.turn.is_past or controller in mover.plan.withdraws_from
        return not is_free and controller.is_enemy_of(mover)

    def is_passing(self, mover: Fighter, controller: Fighter) -> bool:
        return self.floor.passes(mover.place, self.route(mover), controller.place)

    def gait(self, mover: Fighter) -> Gait:
        if not (
            mover.plan.path and self.rank >= mover.moves_from and (stride := self.stride(mover))
        ):
            return Gait.STILL
        if mover.plan.pace == "run":
            return Gait.RUN
        gait = Gait.RUN
        for enemy in self.fighters:
            is_live = enemy.has_zone_on(self.rank)
            if not (is_live or enemy.turn.zone_ended_on == self.rank) or not self.binds(
                enemy, mover
            ):
                continue
            zone = self.floor.reach(enemy.place)
            *sets_off_inside, ends_inside = (place in zone for place in (mover.place, *stride))
            if is_live and any(sets_off_inside) and self.is_passing(mover, enemy):
                return Gait.RUN
            if sets_off_inside[0] and not ends_inside and mover.turn.ran_on != self.rank:
                gait = Gait.WAIT
            elif is_live and (ends_inside or any(sets_off_inside)) and gait is Gait.RUN:
                gait = Gait.CREEP
        return gait

    def is_running(self, fighter: Fighter) -> bool:
        """In a rank in which one runs, or is about to."""
        turn = fighter.turn
        runs = turn.ran_on == self.rank or (
            turn.moved_on < self.rank and self.gait(fighter) is Gait.RUN
        )
        return runs and zones.is_moving(fighter.speed)

    def is_guarded(self, fighter: Fighter, controller: Fighter) -> bool:
        plan = fighter.plan
        attacks_him = plan.action == "attack" and plan.target is controller
        is_ready = fighter.defends_with != "none" or attacks_him or plan.is_stopped
        return zones.is_guarded(self.is_running(fighter), is_ready)
