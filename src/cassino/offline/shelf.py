"""What the browser keeps. A page sends it with each request, and stores what the answer has changed."""

import json
from typing import Any

OWNER = 1
"""The one player that a browser has."""


class Shelf:
    def __init__(self, kept: dict[str, str]) -> None:
        self._kept = kept
        self.changes: dict[str, str] = {}

    def get(self, key: str, missing: Any = None) -> Any:
        try:
            return json.loads(self.changes.get(key) or self._kept[key])
        except (KeyError, ValueError):
            return missing

    def put(self, key: str, value: object) -> None:
        self.changes[key] = json.dumps(value, separators=(",", ":"))
