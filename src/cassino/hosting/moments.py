"""The time, and the one form in which a sentence names a moment, so that pages can make it local."""

import re
from collections.abc import Callable
from datetime import datetime

Clock = Callable[[], datetime]
WRITTEN = re.compile(r"(?P<time>\d\d:\d\d) UTC on (?P<day>\d{4}-\d\d-\d\d)")


def written(moment: datetime) -> str:
    return f"{moment:%H:%M UTC on %Y-%m-%d}"
