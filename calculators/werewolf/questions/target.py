"""Whoever takes the damage, and their turn so far. Shared by `soak` and `attack`."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property

from calculators.core.answer import Handover, Step
from calculators.core.calculator import Calculator
from calculators.core.engine import settled
from calculators.core.errors import InputError
from calculators.core.fields import Field, Move, Optional, Presets, When
from calculators.core.kinds import YES_NO
from calculators.core.messages import Text, say
from calculators.core.pictures import Bar, Bars, bands
from calculators.core.spread import FlooredSum
from calculators.core.words import span
from calculators.werewolf import switches, terms
from calculators.werewolf.kinds import CREATURE, DAMAGE, LEVELS_LOST, POOL_OR_NONE
from calculators.werewolf.rules import health
from calculators.werewolf.rules.health import INCAPACITATED
from calculators.werewolf.rules.soak import AGGRAVATED, ARMORS, STORYTELLERS_CALL, Body, Soak

GAROU_AGGRAVATED: When = {"creature": ["garou"], "kind": AGGRAVATED}
MOVES = Move(say("Another hit"), "another_hit"), Move(say("New turn"), "new_turn")


def armor_presets(*, with_penalty: bool) -> Presets:
    buttons: dict[Text, dict[str, str]] = {
        terms.ARMORS[name]: {"armor": str(dice)}
        | ({"armor-penalty": str(penalty)} if with_penalty else {})
        for name, (dice, penalty) in ARMORS.items()
    }
    return Presets(say("Armor presets†"), buttons, rule="ww-armor-table")


class Target(Calculator):
    stamina = Field(say("Stamina"), POOL_OR_NONE, "3")
    armor = Field(say("Armor dice"), POOL_OR_NONE, "2")
    creature = Field(say("Creature"), CREATURE, "human")
    weak_form = Field(
        say("In the weak form"),
        YES_NO,
        "no",
        hint=say("Homid, or breed form"),
        when=GAROU_AGGRAVATED,
    )
    kind = Field(say("Kind of damage"), DAMAGE, "lethal")
    armor_applies = Optional(
        say("Armor counts"),
        YES_NO,
        hint=say("The Storyteller's call"),
        when={"kind": STORYTELLERS_CALL},
    )
    already_lost = Field(say("Lost earlier this turn"), LEVELS_LOST, "0")
    wounds = Field(say("Lost in earlier turns"), LEVELS_LOST, "0")
    stunned_now = Field(say("Stunned this turn"), YES_NO, "no")
    lethal_soak = switches.LETHAL_SOAK
    ones_on_damage = switches.ONES_ON_DAMAGE

    @cached_property
    def soak(self) -> Soak:
        return Soak(
            Body(self.stamina, self.armor, self.creature == "garou", self.weak_form),
            self.kind,
            self.armor_applies,
            lethal_is_armor_only=self.lethal_soak == "armor-only",
            ones_cancel=self.ones_on_damage == "cancel",
        )

    @property
    @abstractmethod
    def bounds(self) -> tuple[int, int]:
        """The least and the most that the turn can cost, given the dice so far."""

    @property
    def lost(self) -> int | None:
        return settled(self.bounds)

    @property
    def stunned(self) -> bool | None:
        return settled(health.is_stunned(lost, self.stamina) for lost in self.bounds)

    @property
    def wounds_after(self) -> int:
        """At the least."""
        return self.wounds + min(self.bounds)

    def wound_steps(self) -> Iterator[Step]:
        state = terms.state_after(self.wounds_after)
        if self.lost is None:
            if self.wounds:
                earlier = say(
                    "Earlier turns cost {wounds}, which doesn't count toward a stun.",
                    wounds=self.wounds,
                )
                yield Step(earlier, "ww-ruling-stun-count")
            if health.is_out(self.wounds_after):
                yield Step(
                    say("Losing {all} levels incapacitates.", all=INCAPACITATED), "ww-health"
                )
        elif self.wounds:
            total = say(
                "With {wounds} from earlier turns, {total} in all: {state}.",
                wounds=self.wounds,
                total=self.wounds_after,
                state=state,
            )
            yield Step(total, "ww-health")
        elif self.lost:
            yield Step(say("On the health track, that is {state}.", state=state), "ww-health")

    def track_bars(self, harm: FlooredSum) -> Bars:
        """The spread of levels lost this turn, along the track, with the stun line."""
        worst = health.worst_that_matters(self.stamina)
        least, most = (min(worst, self.already_lost + levels) for levels in harm.bounds)

        @cache
        def at_least(lost: int) -> Fraction:
            return harm.at_least(lost - self.already_lost) if lost <= worst else Fraction(0)

        on_track = [(n, n) for n in range(INCAPACITATED)]
        past_track = bands(INCAPACITATED, self.stamina) if self.stamina >= INCAPACITATED else []
        shown = [
            (a, b) for a, b in [*on_track, *past_track, (worst, worst)] if b >= least and a <= most
        ]
        first_stun = next((a for a, _ in shown if health.is_stunned(a, self.stamina)), None)
        stun_line = say("Stunned: more than Stamina {stamina}", stamina=self.stamina)
        bars = [
            Bar(
                label=say("{least} or more", least=worst) if first == worst else span(first, last),
                chance=at_least(first) - at_least(last + 1),
                note=terms.state_after(self.wounds + first),
                marked=self.lost is not None and first <= min(self.lost, worst) <= last,
                line=stun_line if first == first_stun else "",
            )
            for first, last in shown
        ]
        return Bars(
            say("Levels lost this turn, and the state that they leave"), bars, distribution=True
        )

    def attacks_on_the_stunned(
        self, attacker: Mapping[str, object], *, next_turn: bool
    ) -> Iterator[Handover]:
        """`attacker` is what `difficulty` can be told about whoever strikes."""

        def inputs(wounds: int, already_lost: int) -> dict[str, object]:
            return {
                **attacker,
                "action": "attack",
                "stunned": False,
                "target-stunned": True,
                "target-stamina": self.stamina,
                "target-armor": self.armor,
                "target-creature": self.creature,
                "target-weak-form": self.weak_form,
                "target-wounds": min(wounds, INCAPACITATED),
                "target-already-lost": min(already_lost, LEVELS_LOST.high),
            }

        if self.stunned_now:
            now = inputs(self.wounds, min(self.bounds))
            yield Handover(say("Attack on the stunned, this turn"), "difficulty", now)
        if next_turn:
            label = say("Attack on the stunned, next turn")
            if self.lost is None:
                label = say("Attack on the stunned, next turn, at their fewest wounds")
            yield Handover(label, "difficulty", inputs(self.wounds_after, 0))

    def _settled_loss(self) -> int:
        if self.lost is None:
            raise InputError(
                say("Enter or roll the dice first, so that there is a total to carry.")
            )
        return self.lost

    @property
    def lost_by_turns_end(self) -> int:
        return self._settled_loss()

    @property
    def cleared(self) -> Mapping[str, object]:
        """The inputs that end with a hit."""
        return dict.fromkeys([*self.roll_fields, "armor-applies"])

    def another_hit(self) -> Mapping[str, object]:
        return {**self.cleared, "already-lost": self._settled_loss()}

    def new_turn(self) -> Mapping[str, object]:
        lost = self.lost_by_turns_end
        return {
            **self.cleared,
            "already-lost": 0,
            "wounds": self.wounds + lost,
            "stunned-now": health.is_stunned(lost, self.stamina),
        }
