"""Finding a path for the game master, and trying a declaration out before it is made."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from calculators.core import grid
from calculators.core.answer import Step
from calculators.core.fight.sheet import Event
from calculators.core.grid import Place
from calculators.core.messages import say
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.fight.procedure import RuneQuestFight
from calculators.runequest.fight.rolls import HOLD
from calculators.runequest.rules.timing import ROUND

# What a step costs the search. A straight line looks best, and an enemy is worth a long way round.
STEP, DIAGONAL, IN_A_ZONE, THROUGH_A_FRIEND, THROUGH_AN_ENEMY = 100, 1, 150, 50, 2000


def find_path(
    fight: RuneQuestFight, mover: Fighter, via: Sequence[Place], target: Fighter | None
) -> list[Place] | None:
    """Through each cell of `via`, and then into reach of the target. None if there is no way."""
    goals: list[Collection[Place]] = [[place] for place in via]
    if target:
        goals.append(_cells_to_strike_from(fight, mover, target))
    costs = _extra_costs(fight, mover, target)
    path = [mover.place]
    for goal in goals:
        if (leg := _cheapest(fight, path[-1], goal, costs)) is None:
            return None
        path += leg
    return path[1:]


def _destination(fight: RuneQuestFight, fighter: Fighter) -> Place:
    return (fighter.place, *fight.route(fighter))[-1]


def _cells_to_strike_from(fight: RuneQuestFight, mover: Fighter, target: Fighter) -> list[Place]:
    """Round where the target will be, unless the two are to meet on the way."""
    meets = target.plan.target is mover or fight.contact(mover, target)
    reach = fight.floor.reach(target.place if meets else _destination(fight, target))
    others = (it for it in fight.fighters if it not in (mover, target) and not it.out)
    taken = {_destination(fight, other) for other in others}
    return [place for place in reach if place not in taken or place == mover.at]


def _extra_costs(fight: RuneQuestFight, mover: Fighter, target: Fighter | None) -> dict[Place, int]:
    costs: dict[Place, int] = {}
    for other in fight.fighters:
        if other.has_attack and other is not target and fight.binds(other, mover):
            costs |= dict.fromkeys(fight.floor.reach(other.place), IN_A_ZONE)
    for other in fight.fighters:
        if other is not mover and not other.out:
            costs[other.place] = THROUGH_AN_ENEMY if other.is_enemy_of(mover) else THROUGH_A_FRIEND
    return costs


def _cheapest(
    fight: RuneQuestFight, start: Place, goal: Collection[Place], costs: dict[Place, int]
) -> list[Place] | None:
    floor = fight.floor

    def at_least(place: Place) -> int:
        x, y = place
        return STEP * min((max(abs(x - column), abs(y - row)) for column, row in goal), default=0)

    frontier: list[tuple[int, int, tuple[Place, ...]]] = [(0, 0, (start,))]
    reached = set()
    while frontier:
        _, cost, path = heappop(frontier)
        if (here := path[-1]) in goal:
            return [*path[1:]]
        if here not in reached:
            reached.add(here)
            for there in floor.reach(here):
                if there not in reached and floor.is_open(there):
                    slant = DIAGONAL * grid.squared_distance(here, there, floor.grid)
                    total = cost + STEP + slant + costs.get(there, 0)
                    heappush(frontier, (total + at_least(there), total, (*path, there)))
    return None


class Outlook(NamedTuple):
    dangers: list[Step]
    attacks_on: int | None


def outlook(fight: RuneQuestFight, declaration: Event) -> Outlook:
    """Play the round on in a copy, with every blow missing and every opportunity held."""
    trial = fight.fork()
    trial.apply(declaration)
    mover = trial.named(declaration["name"])
    dangers: list[Step] = []
    attacks_on = None
    while trial.question or (trial.rank < ROUND and (mover.has_attack or trial.route(mover))):
        if not (question := trial.question):
            trial.advance()
            continue
        is_opportunity = question.values.get("opportunity")
        if question.ask == "attack" and question.actor is mover and not is_opportunity:
            attacks_on = trial.rank
        dangers += _dangers(trial, mover)
        harmless = {"attack": HOLD if is_opportunity else "failure", "way": "allowed"}
        answer = {"name": question.actor.name, "ask": question.ask}
        trial.apply({"do": "answer", **answer, "value": harmless.get(question.ask, "yes")})
    return Outlook(list(dict.fromkeys(dangers)), attacks_on)


def _dangers(trial: RuneQuestFight, mover: Fighter) -> Iterator[Step]:
    question = trial.question
    assert question
    assert question.target
    if question.values.get("opportunity") and question.target is mover:
        blanks = {"name": question.actor.name, "chance": question.values["chance"]}
        draws = say("This draws an attack from {name}, at {chance}%.", **blanks)
        yield Step(draws, "rq-opportunity-attack")
    elif question.ask == "way" and question.actor is mover:
        yield Step(say("This has to get past {name}.", name=question.target.name), "rq-passing")
    elif question.ask == "knockback" and question.actor is mover:
        yield Step(say("This has to knock {name} back.", name=question.target.name), "rq-knockback")
