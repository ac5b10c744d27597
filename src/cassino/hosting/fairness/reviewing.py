"""Sharing the queue of reviews. The store knows each one's player, and only this worker knows its asker."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from cassino.hosting.fairness.askers import ASKING, THE_SERVER, Asker
from cassino.store.reviews import Neighbours

REVIEWS_KEPT = 1000


class ReviewAskers:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_review: LRUCache[str, Asker] = LRUCache(REVIEWS_KEPT)

    @contextmanager
    def asking_for(self, review_id: str) -> Iterator[Neighbours]:
        """Note who asks for a review, unless the block refuses it."""
        asker = ASKING.get().asker

        def neighbours(waiting: list[str]) -> tuple[int, int]:
            if asker == THE_SERVER:
                return 0, 0
            with self._lock:
                askers = [each for each in map(self._by_review.get, waiting) if each]
            return askers.count(asker), sum(each.address == asker.address for each in askers)

        with self._lock:
            self._by_review[review_id] = asker
        try:
            yield neighbours
        except Exception:
            with self._lock:
                self._by_review.pop(review_id, None)
            raise
