"""English in Cyrillic letters: in this language, any Latin word has escaped the catalogue."""

import re
from functools import cache
from string import ascii_letters

from cassino.text import Language
from cassino.text.catalogues import extracted, translation_text
from cassino.text.translation import Translation
from tests.text.faults import DATA, english_of

_LETTERS = str.maketrans(ascii_letters, "".join(chr(a + step) for a in (0x430, 0x410) for step in range(26)))
_SYNTAX = re.compile(r"(\{[^{}]*\}|%\(\w+\)s|<code>.*?</code>|<[^<>]+>|&\w+;)")
# The same in every language: the game's name, notation, hashes, addresses, and moments that pages rewrite.
_UNIVERSAL = r'Cassino|\b[AJQKT][CDHS]\b|\[\w+ ".*?"\]|\b[0-9a-f]{8,}\b|https?://\S+'

messages = cache(extracted)


def in_pseudo(english):
    pieces = _SYNTAX.split(english)
    return "".join(piece if index % 2 else piece.translate(_LETTERS) for index, piece in enumerate(pieces))


def made_up(tag, translated):
    return Language(tag, Translation(translation_text(tag, messages(), translated)))


@cache
def pseudo_language():
    sentences = {key: english for key, english in english_of(messages()).items() if key[0] not in DATA}
    return made_up("sv", {key: list(map(in_pseudo, english)) for key, english in sentences.items()})


def escapes(text, names=()):
    """Whether the text has an English word, other than these people's names."""
    return bool(re.search("[A-Za-z]{2}", re.sub("|".join([_UNIVERSAL, *map(re.escape, names)]), "", text)))
