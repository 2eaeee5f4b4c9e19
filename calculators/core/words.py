"""Numbers and lists, as they are said in a sentence."""

from collections.abc import Iterable
from fractions import Fraction


def percent(chance: Fraction) -> str:
    """A chance to one decimal. Only the impossible is 0%, and only the certain 100%."""
    ways, total = chance.as_integer_ratio()
    if 0 < ways * 1000 < total:
        return "<0.1%"
    if 0 < (total - ways) * 1000 < total:
        return ">99.9%"
    tenths = (ways * 2000 + total) // (total * 2)
    return f"{tenths / 10:g}%"


def number(value: int | Fraction) -> str:
    text = str(value.numerator) if value.denominator == 1 else f"{float(value):g}"
    return text.replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def count(amount: int, one: str, many: str = "") -> str:
    return f"{amount} {one if amount == 1 else many or one + 's'}"


def dice(amount: int) -> str:
    return count(amount, "die", "dice")


def listed(items: Iterable[object], last_joint: str = "and") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {last_joint} {last}" if rest else last
