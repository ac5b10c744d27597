"""The time, and the one form in which a sentence names a moment, so that pages can make it local."""

import re
from collections.abc import Callable
from datetime import datetime

from cassino.text import Message

Clock = Callable[[], datetime]
WRITTEN = re.compile(r"(?P<time>\d\d:\d\d) UTC\D{1,12}(?P<day>\d{4}-\d\d-\d\d)")


def written(moment: datetime) -> Message:
    # Translators: Keep "{time} UTC", then at most 12 characters, then "{day}": pages find it by that.
    return Message("{time} UTC on {day}", time=f"{moment:%H:%M}", day=f"{moment:%Y-%m-%d}")
