"""A calculator run inside a worked example, so that the example can't drift from the code."""

from calculators.core.answer import Handover, Step, Value
from calculators.core.calculator import Calculator
from calculators.core.messages import say


class Trial:
    def __init__(self, calculator: type[Calculator], **inputs: object) -> None:
        self.inputs = {name.replace("_", "-"): value for name, value in inputs.items()}
        self.answer = calculator.given(self.inputs).answer()
        self.try_it = Handover(say("Try it with your numbers"), calculator.name, self.inputs)

    def __getitem__(self, name: str) -> Value:
        return self.answer.values[name]

    def citing(self, *rules: str) -> list[Step]:
        """The answer's steps for these rules. A rule that it no longer cites fails the build."""
        if missing := set(rules) - {step.rule for step in self.answer.steps}:
            raise LookupError(f"{self.try_it.calculator} no longer cites {sorted(missing)}")
        return [step for step in self.answer.steps if step.rule in rules]
