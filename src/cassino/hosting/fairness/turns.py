"""A queue in which addresses take turns, and so do the players at each."""

from collections import OrderedDict, deque
from collections.abc import Callable
from typing import Generic, TypeVar

from cassino.hosting.fairness.askers import Asker

Waiter = TypeVar("Waiter")


class Turns(Generic[Waiter]):
    def __init__(self) -> None:
        self._by_address: OrderedDict[str, OrderedDict[Asker, deque[Waiter]]] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._by_address)

    def add(self, asker: Asker, waiter: Waiter) -> None:
        self._by_address.setdefault(asker.address, OrderedDict()).setdefault(asker, deque()).append(waiter)

    def take(self, may_go: Callable[[Asker], bool] = lambda _asker: True) -> Waiter | None:
        """The longest waiting of the first asker who `may_go`. They and their address go to the back."""
        asker = next((each for askers in self._by_address.values() for each in askers if may_go(each)), None)
        if asker is None:
            return None
        askers = self._by_address.pop(asker.address)
        own = askers.pop(asker)
        waiter = own.popleft()
        if own:
            askers[asker] = own
        if askers:
            self._by_address[asker.address] = askers
        return waiter
