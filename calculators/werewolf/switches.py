"""The points that the text leaves unclear, and that a table may rule either way."""

from calculators.core.fields import Switch

LETHAL_SOAK = Switch(
    "ww-ruling-lethal-soak",
    "Does a Garou soak lethal damage with Stamina?",
    {"by-creature": "Yes, “armor only” binds humans", "armor-only": "No, only armor soaks it"},
)
STACKING = Switch(
    "ww-ruling-stacking",
    "Is a target that is both stunned and partly immobilized at −4 difficulty?",
    {"stack": "Yes, both apply: −4", "once": "No, −2 only once"},
)
ONES_ON_DAMAGE = Switch(
    "ww-ruling-ones-on-damage",
    "Do 1s cancel successes on damage and soak rolls?",
    {"ignored": "No, 1s are ignored there", "cancel": "Yes, each 1 cancels a success"},
)
