"""The points that the text leaves unclear, and that a table may rule either way."""

from calculators.core.fields import Switch

OUTMATCHED_DODGE = Switch(
    "rq-ruling-outmatched-dodge",
    "Do you get past if your attack outranks a dodge that succeeded?",
    {"blocks": "No, the levels must match", "passes": "Yes, any successful dodge lets you by"},
)
LACKING_AREAS = Switch(
    "rq-ruling-lacking-areas",
    "Which lacking areas does the 1D6 for a stray blow count?",
    {"soft": "Only those with soft obstacles", "all": "Those lost to walls too"},
)
REAR_THRUST = Switch(
    "rq-ruling-rear-thrust",
    "Is a thrust that hits someone behind halved, like other stray blows?",
    {"halved": "Yes, half of 1D4 + bonus", "full": "No, the full 1D4 + bonus"},
)
ROUNDING = Switch(
    "rq-ruling-rounding",
    "Which way do halved chances and damage round?",
    {"up": "Up", "down": "Down"},
)
CROWDED_DEFENCE = Switch(
    "rq-ruling-crowded-defence",
    "Do soft obstacles hinder a parry or a dodge?",
    {"free": "No, only hard ones do", "hindered": "Yes, they count as hard"},
)
