"""Which names a player may have, and what others see of them."""

HIDDEN_NAME = "A player"


def shown_name(name: str, hidden: bool) -> str:
    """What other people see. Only the operator lifts the hiding: a new name stays hidden too."""
    return HIDDEN_NAME if hidden else name
