"""The languages that there are, and which of them a reader would like. Each is read when first asked for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cassino.text.message import ENGLISH, InContext, Language
from cassino.text.translation import Translation

TRANSLATIONS = Path(__file__).with_name("translations")
TAGS = (ENGLISH.tag, *sorted(file.stem for file in TRANSLATIONS.glob("*.po")))

# Translators: Not a sentence, but the language's rules for forms, one a line. See docs/languages.md.
NO_RULES = InContext("grammar", "plain: .* = ~")

_WISH = re.compile(r"\s*([a-z]+|\*)(?:[-_][\w-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?|\.\d+)\s*)?")


def language_named(tag: str) -> Language:
    """English, if there is no such language."""
    return _translated(tag) if tag in TAGS[1:] else ENGLISH


@cache
def _translated(tag: str) -> Language:
    with po_of(tag) as po:
        return Language(tag, Translation(po))


@contextmanager
def po_of(tag: str) -> Iterator[str]:
    """The text of a language's file. A fault that is found in it names the file."""
    file = TRANSLATIONS / f"{tag}.po"
    try:
        yield file.read_text(encoding="utf-8-sig")
    except (ValueError, re.error) as error:
        raise ValueError(f"{file}: {error}") from error


def all_languages() -> Iterator[Language]:
    return map(language_named, TAGS)


def preferred_tag(accepted: str) -> str:
    """By an Accept-Language header. A region counts as its language, and of equal wishes the first wins."""
    weights: dict[str, float] = {}
    for wish in filter(None, map(_WISH.fullmatch, accepted.lower().split(","))):
        tag, weight = wish[1], float(wish[2] or 1)
        if weight > weights.get(tag, -1):
            weights.pop(tag, None)
            weights[tag] = weight
    unnamed = next((tag for tag in TAGS if tag not in weights), None)
    offered = {(unnamed if tag == "*" else tag): weight for tag, weight in weights.items()}
    wanted = [tag for tag in offered if tag in TAGS and offered[tag]]
    return max(wanted, key=offered.__getitem__, default=None) or ENGLISH.tag
