"""What others see of a name."""

from collections.abc import Iterable

from cassino.game.errors import CassinoError
from cassino.hosting.people.reserved_names import is_reserved, looks_like
from cassino.text import Message, Words

HIDDEN_NAME = Message("A player")


class BadNameError(CassinoError):
    """The name can't be had. The message tells the player why."""


def shown_name(name: str, hidden: bool) -> Words:
    """What other people see. Only the operator lifts the hiding: a new name stays hidden too."""
    return HIDDEN_NAME if hidden else name


def seated_name(name: str, hidden: bool, birds: Iterable[Words] = ()) -> Words:
    """What others see among seats, where no name may pass for another seat's."""
    if is_misleading(name, birds) and not hidden:
        return Message("Guest “{name}”", name=name)
    return shown_name(name, hidden)


def is_misleading(name: str, birds: Iterable[Words]) -> bool:
    """Whether it would pass for a seat's label, or for one of the computers at this table."""
    return is_reserved(name) or any(looks_like(name, str(bird)) for bird in birds)
