"""A fact that rests on a single source is marked with a dagger, wherever it is said."""

from calculators.core.messages import Text, say

DAGGER = "†"
ONE_SOURCE = say("† One source only")


def is_marked(text: Text) -> bool:
    return DAGGER in str(text)


def footnotes(*texts: Text) -> list[Text]:
    """What a dagger means, for plain text, which has no badge to say it."""
    return [ONE_SOURCE] if any(map(is_marked, texts)) else []
