"""Links from an answer to the rules that it cites and the calculators that it hands over to."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote, urlencode

from calculators.core.answer import Handover, Step
from calculators.core.catalog import Catalog
from calculators.core.engine import texts
from calculators.core.messages import say, say_as
from calculators.view.markup import Child, Html, tag

KINDS = {
    "text": (say_as("kind of fact", "Text"), say("The source states this")),
    "example": (say_as("kind of fact", "Example"), say("Only a worked example shows this")),
    "base": (say_as("kind of fact", "Base"), say("This comes from the base game")),
    "ruling": (say_as("kind of fact", "Ruling"), say("This site's reading of an unclear point")),
    "gap": (say_as("kind of fact", "Gap"), say("The source leaves this out")),
    "house": (say_as("kind of fact", "House"), say("A rule of the author's own")),
}
"""Each kind of fact: its badge, and what that means."""


class Citation(NamedTuple):
    title: str
    kind: str
    url: str


def badge(kind: str) -> Html:
    name, meaning = KINDS[kind]
    return tag("span", name, class_=f"kind kind-{kind}", title=meaning)


class Links(NamedTuple):
    root: str
    """The way to the site's root from where the markup will stand."""
    rules: Mapping[str, Citation]
    catalog: Catalog

    def to_rule(self, rule: str, *label: Child) -> Html:
        return tag("a", *label, href=self.root + self.rules[rule].url, data_rule=rule)

    def cite(self, rule: str) -> Html:
        title, kind, _ = self.rules[rule]
        return tag("span", badge(kind), " ", self.to_rule(rule, title), class_="citation")

    def steps(self, steps: Iterable[Step]) -> Html:
        items = (tag("li", step.text, " ", self.cite(step.rule)) for step in steps)
        return tag("ol", items, class_="steps")

    def caveat(self, caveat: Step | None) -> Html | None:
        return caveat and tag("p", self.to_rule(caveat.rule, caveat.text), class_="caveat")

    def handover(self, handover: Handover) -> Html:
        """The link spells out every switch. `data-carry` has the page set those not given."""
        given = {name: text for name, text in texts(handover.inputs).items() if text}
        calculator = self.catalog.calculators[handover.calculator]
        switches = {s.name: s.default for s in calculator.switches if s.name not in given}
        query = urlencode(given | switches, quote_via=quote)
        href = f"{self.root}calculators/{handover.calculator}/?{query}"
        carry = " ".join(switches) or None
        return tag("a", handover.label, href=href, class_="action onward", data_carry=carry)
