"""An answer as plain text, fit for a chat message."""

from collections.abc import Mapping

from calculators.catalog import SWITCHES, game_of
from calculators.core.answer import Answer
from calculators.core.calculator import Calculator
from calculators.core.pictures import Faces
from calculators.view.links import Citation

MOST_STEPS = 8


def message(calculator: type[Calculator], answer: Answer, rules: Mapping[str, Citation]) -> str:
    """The verdict and key steps. Whoever sends it adds the link, which has the rest."""
    lines = [f"{game_of(calculator).title}, {calculator.title.lower()}: {answer.verdict}"]
    for picture in answer.pictures:
        for name, faces in picture.rolls.items() if isinstance(picture, Faces) else ():
            lines.append(f"{name}: {' '.join(str(face.number) for face in faces)}")
    for text, rule in answer.steps[:MOST_STEPS]:
        lines.append(f"• {text} (site ruling)" if rules[rule].kind == "ruling" else f"• {text}")
    for switch, option, verdict in answer.alternatives:
        reading = SWITCHES[switch].readings[option]
        lines.append(f"Another reading ({switch}: {reading}): {verdict}")
    return "\n".join(lines)
