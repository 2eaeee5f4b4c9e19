"""RuneQuest's own events: the map, declarations, and the next rank or round."""

from collections.abc import Container, Iterator, Mapping
from itertools import pairwise

from calculators.core import grid
from calculators.core.answer import Step, Value
from calculators.core.errors import InputError, Refusal
from calculators.core.fight.procedure import Handlers
from calculators.core.fight.sheet import Event, Inputs
from calculators.core.grid import Place
from calculators.core.messages import Text, say
from calculators.runequest.fight import forecast
from calculators.runequest.fight.arena import Arena
from calculators.runequest.fight.events import Declaration, Map
from calculators.runequest.fight.fighter import Fighter, Plan, Turn
from calculators.runequest.fight.ranks import Rank
from calculators.runequest.rules.floor import Floor
from calculators.runequest.rules.timing import CHANGE_OF_ACTION, ROUND


class RuneQuestFight(Arena):
    sheet = Fighter
    by_hand = "rq-ruling-by-hand"

    def handlers(self) -> Handlers:
        return {**super().handlers(), "map": self._map, "declare": self._declare}

    def values_of(self, fighter: Fighter) -> Mapping[str, Value]:
        return fighter.as_values() | {
            "action": fighter.plan.action,
            "zoc": fighter.has_zone_on(self.rank),
            "attack-sr": forecast.attack_sr(self, fighter),
        }

    def advance(self) -> None:
        if self.rank < ROUND:
            self.rank += 1
            self.start(Rank(self).play())
            return
        for fighter in self.in_order():
            if fighter.has_attack:
                late = say("{name} runs out of ranks before attacking.", name=fighter.name)
                self.tell(late, "rq-ruling-timing")
        self.round, self.rank = self.round + 1, 0
        for fighter in self.fighters:
            fighter.plan, fighter.turn, fighter.surprised = _standing(fighter), Turn(), False
        self.tell(
            say("Round {round} begins. Attacks stand.", round=self.round), "rq-ruling-declaring"
        )

    def summary(self) -> Iterator[Event]:
        yield self.map_event(self.floor)
        yield from super().summary()
        for fighter in self.fighters:
            if fighter.hp == 0 and not fighter.out:
                yield {"do": "set", "name": fighter.name, "out": "no"}
            if (plan := fighter.plan).action == "attack":
                target = {"target": plan.target.name} if plan.target else {}
                defence = {"defence": plan.defence} if plan.defence else {}
                yield {
                    "do": "declare",
                    "name": fighter.name,
                    "action": "attack",
                    **target,
                    **defence,
                }

    @staticmethod
    def map_event(floor: Floor) -> Event:
        return {"do": "map", "grid": floor.grid, "rows": Map.rows.write(floor.rows)}

    def admit(self, changed: Fighter, fighter: Fighter | None, given: Container[str]) -> None:
        if "out" not in given and (not fighter or changed.hp != fighter.hp):
            if changed.hp == 0:
                changed.out = True
            elif fighter and fighter.hp == 0:
                changed.out = False
        if changed.at is None:
            free = (cell for cell in self.floor.open_cells() if self.is_free(cell))
            changed.at = fighter.at if fighter else next(free, None)
        if changed.at is None:
            raise InputError(say("No cell of the map is free."), "at")
        self._refuse_unless_open(self.floor, changed.at, "at")
        if not changed.out and (other := self.who_is_at(changed.at, besides=fighter)):
            taken = say("{name} is at {cell}.", name=other.name, cell=grid.written(changed.at))
            raise Refusal(taken, "at", "rq-ruling-space")
        self._keep_path_walkable(changed)

    def _refuse_unless_open(self, floor: Floor, place: Place, field: str) -> None:
        cell = grid.written(place)
        if not floor.has(place):
            raise InputError(say("{cell} is off the map.", cell=cell), field)
        if not floor.is_open(place):
            blocked = say("{cell} is a wall or furniture.", cell=cell)
            raise Refusal(blocked, field, "rq-ruling-space")

    def _keep_path_walkable(self, mover: Fighter) -> None:
        path = mover.plan.path
        for walked, step in enumerate(pairwise([mover.place, *path])):
            if not self.floor.can_step(*step):
                mover.plan.path = path[:walked]
                self.tell(say("{name} has a path cut short.", name=mover.name), self.by_hand)
                return

    def _map(self, inputs: Inputs) -> None:
        drawn = Map(inputs)
        floor = Floor(drawn.grid, drawn.rows)
        for fighter in self.fighters:
            if not floor.is_open(fighter.place):
                standing = say(
                    "{name} is at {cell}, which would not be floor. Move that fighter first.",
                    name=fighter.name,
                    cell=grid.written(fighter.place),
                )
                raise InputError(standing, "rows")
        self.floor = floor
        for fighter in self.fighters:
            self._keep_path_walkable(fighter)

    def _declare(self, inputs: Inputs) -> None:
        self.refuse_while_asking()
        declared = Declaration(inputs)
        fighter = self.named(declared.name)
        if fighter.out:
            out = say("{name} is out of the fight.", name=fighter.name)
            raise Refusal(out, "name", "rq-ruling-damage")
        target = self._target(declared, fighter)
        path = self._path(declared, fighter)
        plan = Plan(declared.action, target, path, declared.pace, declared.defence, declared.delay)
        if path and fighter.turn.spent_on and declared.action != "attack":
            plan.attacked_on = self.rank
        elif self.rank:
            plan.changed_on = self.rank
        fighter.plan = plan
        self.tell_all(self._declared(fighter))

    def _target(self, declared: Declaration, fighter: Fighter) -> Fighter | None:
        if declared.target is None:
            return None
        if declared.action in ("move", "defend"):
            raise InputError(say("Only an attack or another action has a target."), "target")
        if declared.target == fighter.name and declared.action == "attack":
            raise InputError(say("A fighter can't be their own target."), "target")
        return self.named(declared.target, "target")

    def _path(self, declared: Declaration, fighter: Fighter) -> tuple[Place, ...]:
        path = declared.path or ()
        path = path[1:] if path[:1] == (fighter.at,) else path
        if declared.action == "move" and not path:
            raise InputError(say("A move needs a path."), "path")
        for here, there in pairwise([fighter.place, *path]):
            self._refuse_unless_open(self.floor, there, "path")
            if not self.floor.can_step(here, there):
                cells = {"here": grid.written(here), "there": grid.written(there)}
                gap = say("There is no step from {here} to {there}.", **cells)
                raise Refusal(gap, "path", "rq-ruling-space")
        return path

    def _declared(self, fighter: Fighter) -> Iterator[Step]:
        plan, name = fighter.plan, fighter.name
        yield Step(self.intent(fighter), "rq-ruling-declaring")
        if plan.attacked_on:
            after = say("{name} has attacked, and may move on from the next rank.", name=name)
            yield Step(after, "rq-moving-after-attacking")
        elif plan.changed_on:
            change = say(
                "{name} spends {cost} ranks changing action.", name=name, cost=CHANGE_OF_ACTION
            )
            yield Step(change, "rq-change-action")
        if plan.action == "attack" and fighter.turn.spent_on:
            yield Step(
                say("{name} has attacked already this round.", name=name), "rq-ruling-one-attack"
            )
        if plan.path and fighter.down:
            yield Step(
                say("{name} is down, and can't move until up.", name=name), "rq-ruling-space"
            )

    def intent(self, fighter: Fighter) -> Text:
        plan, name = fighter.plan, fighter.name
        blanks = {"name": name, "meters": len(self.route(fighter) or plan.path)}
        if plan.action == "attack" and plan.target:
            if self.route(fighter):
                return say(
                    "{name} will close {meters} m and attack {other}.",
                    other=plan.target.name,
                    **blanks,
                )
            return say("{name} will attack {other}.", name=name, other=plan.target.name)
        if plan.action == "attack":
            return say("{name} will attack whoever is in reach.", name=name)
        if plan.action == "other":
            return say("{name} will do something else, for the game master to resolve.", name=name)
        if plan.path:
            return say(
                "{name} will move {meters} m, to {cell}.",
                cell=grid.written(plan.path[-1]),
                **blanks,
            )
        return say("{name} will defend.", name=name)


def _standing(fighter: Fighter) -> Plan:
    """An attack stands into the next round, less its path and delay."""
    plan = fighter.plan
    if plan.action != "attack" or fighter.out or (plan.target and plan.target.is_removed):
        return Plan()
    return Plan("attack", plan.target, defence=plan.defence)
