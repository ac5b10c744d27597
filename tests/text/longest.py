"""The language that takes most room, for the tests of what fits."""

import re
from functools import cache

from cassino.text.languages import all_languages
from tests.text.faults import DATA

_PLACE = re.compile(r"\{[\w:]+\}|%\([\w:]+\)s")


@cache
def longest_language():
    """By how much longer its messages are than the English, each in proportion, since labels clip first."""

    def growth(language):
        texts = language.catalogue.texts.items()
        return sum(
            len(_PLACE.sub("00", words[0])) / len(_PLACE.sub("00", english)) - 1
            for (context, english), words in texts
            if context not in DATA
        )

    return max(all_languages(), key=growth)


def in_longest(english):
    """Words by which to find a message on a page. `english` may be only the start of it."""
    texts = longest_language().catalogue.texts
    begun = [key for key in texts if key[1].startswith(english)]
    if not begun:
        return english
    nearest = min(begun, key=lambda key: (len(key[1]), key[0] or ""))
    return max(_PLACE.split(texts[nearest][0]), key=len).strip()
