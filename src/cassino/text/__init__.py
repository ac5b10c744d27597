"""Sentences as values. Each is put into words at the edge, in its reader's language."""

from cassino.text.message import (
    ENGLISH,
    Capitalised,
    InContext,
    InThirdPerson,
    Joined,
    Language,
    Message,
    Personal,
    Plural,
    WordedError,
    Words,
    counted,
    either,
    listed,
    quoted,
)

__all__ = [
    "ENGLISH",
    "Capitalised",
    "InContext",
    "InThirdPerson",
    "Joined",
    "Language",
    "Message",
    "Personal",
    "Plural",
    "WordedError",
    "Words",
    "counted",
    "either",
    "listed",
    "quoted",
]
