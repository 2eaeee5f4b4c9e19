"""What the page shows of a RuneQuest fight: the map, and each fighter's ten ranks."""

from collections.abc import Iterator, Sequence

from calculators.core import grid
from calculators.core.fields import Switch
from calculators.core.fight.presenter import Aim, Battlefield, Card, MapPresenter, Order, Tick
from calculators.core.fight.sheet import Event, Inputs
from calculators.core.grid import Place
from calculators.core.messages import Text, say, say_as
from calculators.core.words import series, span
from calculators.runequest.fight import forecast, layouts, orders
from calculators.runequest.fight.events import Map
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.fight.procedure import RuneQuestFight
from calculators.runequest.rules.floor import FLOOR, FURNITURE, LOW_CEILING, WALL, Floor
from calculators.runequest.rules.timing import ROUND

GLYPHS = {"move": "›", "blow": "✕"}


class RuneQuestPresenter(MapPresenter[RuneQuestFight, Fighter]):
    new_fight = RuneQuestFight
    next_label = say_as("in a fight", "Next")
    sample_title = say("Sample: the cellar")
    sample = staticmethod(layouts.sample)
    legend = {
        "zone": ("", say("ZOC")),
        "move": (GLYPHS["move"], say_as("in a round", "Move")),
        "blow": (GLYPHS["blow"], say_as("in a round", "Blow")),
    }
    terrain = {
        WALL: ("wall", say("Wall")),
        FURNITURE: ("furniture", say("Furniture")),
        LOW_CEILING: ("low", say("Low ceiling")),
        FLOOR: ("floor", say("Floor")),
    }
    layouts = layouts.LAYOUT_NAMES
    map_form = Map

    @classmethod
    def opening(cls, switches: Sequence[Switch], rulings: Inputs) -> list[Event]:
        return [*super().opening(switches, rulings), {"do": "map", "rows": layouts.LAYOUTS["room"]}]

    @staticmethod
    def moment(round_: int, rank: int | None) -> Text:
        if rank:
            return say("Round {round}, SR {rank}", round=round_, rank=rank)
        return say("Round {round}, declaring", round=round_)

    def prompt(self) -> Text:
        fight = self.fight
        if fight.rank:
            return say("Next goes to the next thing that happens.")
        if idle := [it.name for it in fight.in_order() if self._will_miss_target(it)]:
            return say(
                "These have a target that is out, or out of reach: {names}. Tap one to declare "
                "again, or tap Next.",
                names=series(idle),
            )
        return say("To declare, tap a fighter, then a target or a cell. Then tap Next.")

    def _will_miss_target(self, fighter: Fighter) -> bool:
        fight, target = self.fight, fighter.plan.target
        if not (fighter.has_attack and target):
            return False
        may_meet = fight.contact(fighter, target) or fight.route(fighter) or fight.route(target)
        return not (target.is_present and may_meet)

    def order(self, aim: Aim[Fighter], typed: Inputs) -> Order:
        return orders.order(self.fight, aim, typed)

    def card(self, fighter: Fighter) -> Card:
        blow = forecast.attack_sr(self.fight, fighter)
        moves = forecast.ranks_of_move(self.fight, fighter)
        return Card(
            figures="" if fighter.hp is None else say("{hp} HP", hp=fighter.hp),
            doing="" if fighter.out else self._doing(fighter, blow),
            described=list(self._described(fighter, moves)),
            ticks=[]
            if fighter.out
            else [self._tick(fighter, rank, moves, blow) for rank in range(1, ROUND + 1)],
            is_out=fighter.out,
        )

    def _doing(self, fighter: Fighter, blow: int | None) -> Text:
        plan = fighter.plan
        if blow and plan.target and self.fight.route(fighter) and self.fight.route(plan.target):
            # Two who are both moving may meet before either's path ends.
            return say("Attacks {other} on about SR {rank}", other=plan.target.name, rank=blow)
        if blow and plan.target:
            return say("Attacks {other} on SR {rank}", other=plan.target.name, rank=blow)
        if blow:
            return say("Holds a zone until SR {rank}", rank=blow)
        if route := self.fight.route(fighter):
            return say("Moves to {cell}", cell=grid.written(route[-1]))
        if fighter.turn.spent_on:
            return say("Has attacked")
        if plan.is_lost:
            return say("Has lost the attack")
        if plan.action == "other":
            return say("Does something else")
        defends = {"parry": say("Parries"), "dodge": say("Dodges"), "none": say("No defense")}
        return defends[fighter.defends_with]

    def _described(self, fighter: Fighter, moves: set[int]) -> Iterator[Text]:
        yield say("At {cell}.", cell=grid.written(fighter.place))
        if fighter.out:
            return
        if near := [enemy.name for enemy in self.fight.neighbors_of(fighter)]:
            yield say("In reach: {names}.", names=series(near))
        if fighter.has_zone_on(max(1, self.fight.rank)):
            yield say("Has a live zone.")
        if moves:
            yield say("Moves on SR {ranks}.", ranks=span(min(moves), max(moves)))

    def _tick(self, fighter: Fighter, rank: int, moves: set[int], blow: int | None) -> Tick:
        style = fighter.turn.done.get(rank, "")
        if not style and rank >= self.fight.rank:
            if rank == blow:
                style = "blow"
            elif rank in moves:
                style = "move"
            elif blow and rank < blow and fighter.has_zone_on(rank):
                style = "zone"
        return Tick(GLYPHS.get(style, str(rank)), style, is_now=rank == self.fight.rank)

    def battlefield(self) -> Battlefield:
        fight, floor = self.fight, self.fight.floor
        controllers = (it for it in fight.fighters if it.has_zone_on(max(1, fight.rank)))
        return Battlefield(
            floor.grid,
            floor.rows,
            places={it.name: it.place for it in fight.fighters},
            zones={it.name: [*filter(floor.is_open, floor.reach(it.place))] for it in controllers},
            trails={it.name: route for it in fight.fighters if (route := fight.route(it))},
        )

    def joining(self, inputs: Inputs) -> Event:
        """With no cell given, near a friend, or else as far as can be from everyone."""
        fight, newcomer = self.fight, Fighter(inputs)
        free = [cell for cell in fight.floor.open_cells() if fight.is_free(cell)]
        if newcomer.at or not free:
            return super().joining(inputs)
        friends = [it.place for it in fight.fighters if not it.is_enemy_of(newcomer)]
        width, height = len(fight.floor.rows[0]), len(fight.floor.rows)
        is_left_taken = any(it.place[0] < width / 2 for it in fight.fighters)
        column = width - 1 - width // 5 if is_left_taken else width // 5
        near = friends[0] if friends else (column, (height - 1) // 2)
        return super().joining({**inputs, "at": grid.written(self._nearest(near, free))})

    def map_inputs(self) -> Inputs:
        return {"grid": self.fight.floor.grid, "rows": Map.rows.write(self.fight.floor.rows)}

    def painted(self, place: Place, character: str) -> Event:
        floor, (x, y) = self.fight.floor, place
        character = FLOOR if floor.terrain(place) == character else character
        row = floor.rows[y][:x] + character + floor.rows[y][x + 1 :]
        return self.fight.map_event(
            floor._replace(rows=(*floor.rows[:y], row, *floor.rows[y + 1 :]))
        )

    def laid_out(self, layout: str) -> Iterator[Event]:
        fight = self.fight
        floor = fight.floor._replace(rows=Map.rows.read(layouts.LAYOUTS[layout]))
        if displaced := [it for it in fight.fighters if not floor.is_open(it.place)]:
            # By way of an open floor, since nobody may stand in a wall of either map.
            yield fight.map_event(Floor(floor.grid))
            for fighter in displaced:
                if free := [cell for cell in floor.open_cells() if not fight.who_is_at(cell)]:
                    at = grid.written(self._nearest(fighter.place, free))
                    yield {"do": "set", "name": fighter.name, "at": at}
        yield fight.map_event(floor)

    def _nearest(self, place: Place, cells: Sequence[Place]) -> Place:
        """Down a column rather than across, so that a side forms a line."""
        return min(cells, key=lambda it: 3 * abs(it[0] - place[0]) + abs(it[1] - place[1]))
