"""Where a list of events leads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from calculators.core.answer import Value
from calculators.core.catalog import Catalog
from calculators.core.errors import InputError, Refusal
from calculators.core.fight.procedure import Entry, Fight
from calculators.core.fight.record import Record, as_event
from calculators.core.messages import say


class Waiting(NamedTuple):
    ask: str
    actor: str
    target: str | None
    values: Mapping[str, Value]
    text: str


@dataclass(frozen=True)
class Scene:
    round: int
    rank: int | None
    fighters: Mapping[str, Mapping[str, Value]]
    waiting: Waiting | None
    steps: Sequence[Entry]


def play(record: Record, catalog: Catalog) -> Scene:
    fight = catalog.presenter_of(record.game).new_fight(catalog.game_named(record.game).switches)
    for index, event in enumerate(record.events):
        try:
            fight.apply(as_event(event))
        except InputError as error:
            raise _placed(error, f"events[{index}]") from None
    return scene_of(fight)


def scene_of(fight: Fight[Any]) -> Scene:
    waiting = None
    if asked := fight.question:
        target = asked.target.name if asked.target else None
        waiting = Waiting(asked.ask, asked.actor.name, target, asked.values, str(asked.wording({})))
    return Scene(
        fight.round,
        fight.rank,
        {fighter.name: fight.values_of(fighter) for fighter in fight.in_order()},
        waiting,
        [entry._replace(text=str(entry.text)) for entry in fight.log],
    )


def _placed(error: InputError, event: str) -> InputError:
    message = error.message
    if isinstance(error, Refusal):
        message = say("{step} [{rule}]", step=message, rule=error.rule)
    field = f"{event}.{error.field}" if error.field else event
    return InputError(message, field, [_placed(other, event) for other in error.others])
