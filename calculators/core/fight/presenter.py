"""What a game tells the page about its fight, as data. `calculators.view.fight` draws it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from calculators.core.answer import Step
from calculators.core.dice import Die
from calculators.core.fields import Switch
from calculators.core.fight.procedure import Fight
from calculators.core.fight.sheet import Combatant, Event, Inputs, Sheet
from calculators.core.grid import Place
from calculators.core.messages import Text, say

F = TypeVar("F", bound=Combatant)
G = TypeVar("G", bound=Fight[Any])


class Tick(NamedTuple):
    """One box of a fighter's strip of ranks or health track."""

    text: Text
    style: str
    is_now: bool = False


class Card(NamedTuple):
    """A fighter in the list."""

    figures: Text
    doing: Text
    described: Sequence[Text]
    """What the ticks and the map show, for a screen reader."""
    ticks: Sequence[Tick]
    is_out: bool
    conditions: Sequence[Text] = ()
    """Beyond those that are a yes on the sheet."""


class Option(NamedTuple):
    """A button that plays some events."""

    label: Text
    events: Sequence[Event]


class Order(NamedTuple):
    """What the taps so far amount to, before it is given."""

    text: Text
    event: Event | None = None
    label: Text = ""
    form: type[Sheet] | None = None
    """Its layout holds what may still be changed."""
    warnings: Sequence[Step] = ()
    options: Sequence[Option] = ()
    trail: Sequence[Place] = ()
    is_plain: bool = False
    """There is nothing to weigh, so it is given at once."""
    is_aside: bool = False
    """It is seldom wanted, so its button shows only once its form is unfolded."""
    asks_dice: bool = False
    can_aim: bool = True


class Aim(NamedTuple, Generic[F]):
    """A fighter that was tapped, then any cells, and any target."""

    actor: F
    cells: Sequence[Place]
    target: F | None


class Presenter(ABC, Generic[G, F]):
    new_fight: type[G]
    next_label: ClassVar[Text]
    sample_title: ClassVar[Text]
    newcomer: ClassVar[Mapping[str, Text]] = {"side": say("Party")}
    """What the form for a new fighter starts from, where that isn't a default."""
    legend: ClassVar[Mapping[str, tuple[str, Text]]] = {}
    """For each style of tick, its sign and its meaning."""

    def __init__(self, fight: G) -> None:
        self.fight = fight

    @classmethod
    def opening(cls, switches: Sequence[Switch], rulings: Inputs) -> list[Event]:
        """A new fight spells out the table's choices, so that it is complete in itself."""
        return [{"do": "rule", **{it.name: rulings.get(it.name, it.default) for it in switches}}]

    @staticmethod
    @abstractmethod
    def sample() -> Iterator[Mapping[str, object]]: ...

    @staticmethod
    @abstractmethod
    def moment(round_: int, rank: int | None) -> Text: ...

    @abstractmethod
    def prompt(self) -> Text:
        """What to do when nothing is asked and nobody is chosen."""

    @abstractmethod
    def card(self, fighter: F) -> Card: ...

    @abstractmethod
    def order(self, aim: Aim[F], typed: Inputs) -> Order: ...

    def joining(self, inputs: Inputs) -> Event:
        return {"do": "add", **inputs}

    def rolls(self) -> Mapping[str, Text]:
        """What the page can roll for everyone at once."""
        return {}

    def roll(self, name: str, die: Die) -> Iterator[Event]:
        yield from ()


class Battlefield(NamedTuple):
    grid: str
    rows: tuple[str, ...]
    places: Mapping[str, Place]
    """By fighter, as the zones and trails are."""
    zones: Mapping[str, Sequence[Place]]
    trails: Mapping[str, Sequence[Place]]


class MapPresenter(Presenter[G, F]):
    """For a game that is played on a map."""

    terrain: ClassVar[Mapping[str, tuple[str, Text]]]
    """For each character of a row, its style and its name."""
    layouts: ClassVar[Mapping[str, Text]]
    map_form: ClassVar[type[Sheet]]

    @abstractmethod
    def battlefield(self) -> Battlefield: ...

    @abstractmethod
    def map_inputs(self) -> Inputs: ...

    @abstractmethod
    def painted(self, place: Place, character: str) -> Event: ...

    @abstractmethod
    def laid_out(self, layout: str) -> Iterator[Event]:
        """Events that change to a ready-made map, and move whoever would be in a wall."""
