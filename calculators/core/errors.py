"""The one error that bad input raises."""

from collections.abc import Sequence

from calculators.core.messages import Message, Text, say

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """An input can't be used. `field` names it, and `others` holds any further bad inputs."""

    def __init__(self, message: Text, field: str = "", others: Sequence["InputError"] = ()) -> None:
        super().__init__(message)
        self.message, self.field, self.others = message, field, others


class Refusal(InputError):  # noqa: N818
    """The input can be read, and a rule forbids it."""

    def __init__(self, message: Text, field: str, rule: str) -> None:
        super().__init__(message, field)
        self.rule = rule


def quoted(text: str) -> Message:
    """What someone typed, short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:_LONGEST_QUOTE])
    typed = f"{shown}…" if len(text.strip()) > _LONGEST_QUOTE else shown
    return say("“{typed}”", typed=typed)
