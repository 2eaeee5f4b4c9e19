"""What a few taps amount to: a declaration, with what it would lead to."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from calculators.core import grid
from calculators.core.answer import Step
from calculators.core.fields import Optional, Section
from calculators.core.fight.kinds import CELLS
from calculators.core.fight.presenter import Aim, Option, Order
from calculators.core.fight.sheet import Event, Inputs, Sheet
from calculators.core.messages import Text, say
from calculators.core.words import sentences
from calculators.runequest.fight import forecast
from calculators.runequest.fight.events import ACTION, Declaration
from calculators.runequest.fight.fighter import Fighter
from calculators.runequest.fight.procedure import RuneQuestFight
from calculators.runequest.fight.routes import Outlook, find_path, outlook
from calculators.runequest.rules.timing import ROUND


class Details(Sheet):
    pace, defence, delay = Declaration.pace, Declaration.defence, Declaration.delay
    via = Optional(say("Go by these cells"), CELLS, hint=say("Or tap them on the map"))

    layout: ClassVar[Sequence[Section]] = (
        Section(say("More"), "defence", "delay", "via", folded=True),
    )


class MoveDetails(Details):
    layout = (Section("", "pace"), *Details.layout)


def order(fight: RuneQuestFight, aim: Aim[Fighter], typed: Inputs) -> Order:
    actor, target, details = aim.actor, aim.target, Details(typed)
    given = details.written_briefly()
    given.pop("via", None)
    event = {"do": "declare", "name": actor.name, **given}
    if actor.out:
        return Order(say("{name} is out of the fight.", name=actor.name), can_aim=False)
    cells = [*aim.cells, *(details.via or ())]
    if not (cells or target):
        choose = say("{name}: tap a target, or a cell to go to.", name=actor.name)
        return Order(choose, form=Details, options=list(_on_the_spot(actor, event)))

    path = find_path(fight, actor, cells, target)
    if path is None or not (path or target):
        return Order(say("{name} has no way there.", name=actor.name), form=Details)
    event |= {"action": "attack", "target": target.name} if target else {"action": "move"}
    event |= {"path": CELLS.write(tuple(path))} if path else {}
    trial = fight.fork()
    trial.apply(event)
    declared, ahead = trial.named(actor.name), outlook(fight, event)
    side_effects = [Step(entry.text, entry.rule) for entry in trial.log[len(fight.log) + 1 :]]
    warnings = [*side_effects, *_dangers(fight, event, ahead), *_letdowns(trial, declared, ahead)]
    place = {"do": "set", "name": actor.name, "at": grid.written(cells[-1])} if cells else None
    return Order(
        sentences(trial.intent(declared), _blow(ahead)),
        event,
        say("Declare"),
        MoveDetails if path else Details,
        warnings,
        [Option(say("Just put there"), [place])] if place and not target else [],
        trail=trial.route(declared) or path,
        is_plain=not (path or warnings),
    )


def _on_the_spot(actor: Fighter, event: Event) -> Iterator[Option]:
    yield Option(ACTION.labels["defend"], [{**event, "action": "defend"}])
    yield Option(say("Hold a zone"), [{**event, "action": "attack"}])
    yield Option(say("Spell or shot"), [{**event, "action": "other"}])
    label = say("Stand up") if actor.down else say("Knock down")
    yield Option(label, [{"do": "set", "name": actor.name, "down": "no" if actor.down else "yes"}])


def _blow(ahead: Outlook) -> Text | None:
    return say("The blow falls on SR {rank}.", rank=ahead.attacks_on) if ahead.attacks_on else None


def _dangers(fight: RuneQuestFight, event: Event, ahead: Outlook) -> Iterator[Step]:
    yield from ahead.dangers
    may_slow_down = ahead.dangers and "path" in event and "pace" not in event
    if may_slow_down and not outlook(fight, {**event, "pace": "guarded"}).dangers:
        yield Step(say("The guarded pace draws none."), "rq-ruling-pace")


def _letdowns(trial: RuneQuestFight, fighter: Fighter, ahead: Outlook) -> Iterator[Step]:
    if (rank := forecast.attack_sr(trial, fighter)) and not ahead.attacks_on:
        if rank > ROUND:
            late = say("The blow would come on SR {rank}, too late for this round.", rank=rank)
            yield Step(late, "rq-ruling-timing")
        else:
            yield Step(say("As things stand, the target won't be in reach."), "rq-ruling-space")
