"""For whom work is being done. An address is only ever held in memory."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import NamedTuple


class Asker(NamedTuple):
    address: str
    cookie: bytes
    """Unchecked, so it only divides its address's share. All at an address who have none count as one."""


class Asking(NamedTuple):
    asker: Asker
    has_gone: Callable[[], bool] = lambda: False


THE_SERVER = Asker("", b"")
ASKING: ContextVar[Asking] = ContextVar("asking", default=Asking(THE_SERVER))  # noqa: B039
"""Set for each request, and inherited by the threads that work on it."""


class Bounds(NamedTuple):
    player: int
    address: int
    in_all: int
    cookieless: int | None = None
    """If those without a cookie may have more between them than one player."""


class Shares:
    """Counts the places that are held, and refuses any past its bounds. The caller does the locking."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._held: Counter[Hashable] = Counter()

    def take(self, asker: Asker) -> bool:
        held, (player, address, in_all, cookieless) = self._held, self._bounds
        own = player if asker.cookie else cookieless or player
        if held[asker] >= own or held[asker.address] >= address or held[None] >= in_all:
            return False
        for holder in (asker, asker.address, None):
            held[holder] += 1
        return True

    def give_back(self, asker: Asker) -> None:
        for holder in (asker, asker.address, None):
            if left := self._held.pop(holder) - 1:
                self._held[holder] = left
