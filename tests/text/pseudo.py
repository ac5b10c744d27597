"""English in Cyrillic letters: in this language, any Latin word has escaped the catalogue."""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog

from cassino.text.catalogues import extracted, language_of

_LETTERS = str.maketrans(ascii_letters, "".join(chr(a + step) for a in (0x430, 0x410) for step in range(26)))
_SYNTAX = re.compile(r"(\{[^{}]*\}|%\(\w+\)s|<code>.*?</code>|<[^<>]+>|&\w+;)")
# The same in every language: the game's name, notation, hashes, addresses, and moments that pages rewrite.
_UNIVERSAL = r'Cassino|\b[AJQKT][CDHS]\b|\[\w+ ".*?"\]|\b[0-9a-f]{8,}\b|https?://\S+|\bUTC on \d'

messages = cache(extracted)


def in_pseudo(english):
    pieces = _SYNTAX.split(english)
    return "".join(piece if index % 2 else piece.translate(_LETTERS) for index, piece in enumerate(pieces))


@cache
def pseudo_language():
    translation = Catalog(locale="sv")
    for message in filter(lambda message: message.id, messages()):
        words = tuple(map(in_pseudo, message.id)) if message.pluralizable else in_pseudo(message.id)
        translation.add(message.id, words, context=message.context)
    return language_of(translation)


def escapes(text, names=()):
    """Whether the text has an English word, other than these people's names."""
    return bool(re.search("[A-Za-z]{2}", re.sub("|".join([_UNIVERSAL, *map(re.escape, names)]), "", text)))
