"""The health track, and the stun that comes of losing too much of it at once."""

PENALTIES = (0, 0, 1, 1, 2, 2, 5)
"""The dice taken off action pools, by the levels lost."""
INCAPACITATED = len(PENALTIES)


def is_out(wounds: int) -> bool:
    return wounds >= INCAPACITATED


def dice_left(dice: int, wounds: int) -> int:
    """Of an action's pool. Wounds never come off damage or soak."""
    return 0 if is_out(wounds) else max(0, dice - PENALTIES[wounds])


def stun_at(stamina: int) -> int:
    """It takes more levels lost in one turn than Stamina. Equal is not enough."""
    return stamina + 1


def is_stunned(lost: int, stamina: int) -> bool:
    return lost >= stun_at(stamina)


def worst_that_matters(stamina: int) -> int:
    """Losing more than this changes neither the track nor the stun."""
    return max(INCAPACITATED, stun_at(stamina))
