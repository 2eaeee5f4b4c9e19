"""An answer as plain data, for `table-rulings calc --json`."""

from typing import Any

from calculators.core.answer import Answer
from calculators.core.errors import InputError


def as_data(result: Answer | InputError) -> dict[str, Any]:
    if isinstance(result, InputError):
        return {"error": {"field": result.field, "message": str(result)}}
    result = result.in_words()
    return {
        "verdict": result.verdict,
        "values": dict(result.values),
        "odds": {name: str(chance) for name, chance in result.odds.items()},
        "steps": [step._asdict() for step in result.steps],
        "alternatives": [alternative._asdict() for alternative in result.alternatives],
        "unused": list(result.unused),
    }
