"""Names that would pass for what the site itself calls a seat."""

import re
import unicodedata
from functools import cache, lru_cache

from cassino.text import ENGLISH, InContext, Language

# Translators: Not a sentence, but every word that your translation shows in place of a player's name, with
# commas between. A person who takes one as their name is marked as a guest.
_LABELS = InContext(
    "reserved names",
    "you, yours, ours, computer, player, former player, seat, free, partner, opponent, opponents, "
    "best opponent, nobody",
)
# Translators: Not a sentence, but the small words that may stand before or between those.
_SMALL_WORDS = InContext("reserved names", "a, the, your, and")
# Digits, and letters of Cyrillic, Greek and Armenian that look like these in one case or the other.
_LOOKALIKES = {
    "a": "\u0430\u03b1",
    "b": "\u0432\u03b2\u044c",
    "c": "\u0441\u03c3",
    "d": "\u0501",
    "e": "\u0435\u03b5",
    "h": "\u043d\u04bb\u03b7",
    "i": "1l\u0456\u03b9",
    "k": "\u043a\u03ba",
    "l": "1i\u0456\u04cf\u03b9",
    "m": "\u043c\u03bc",
    "n": "\u03bd\u03b7\u043f\u0578",
    "o": "0\u043e\u03bf\u03c3\u0585",
    "p": "\u0440\u03c1",
    "r": "\u0433",
    "s": "5\u0455",
    "t": "\u0442\u03c4",
    "u": "\u03c5\u03bc\u057d",
    "y": "\u0443\u04af\u03c5\u03b3",
}
_STYLED_LETTER = re.compile(r"LATIN (?:(?:CAPITAL|SMALL) LETTER|LETTER SMALL CAPITAL) ([A-Z])\b")


def _any_of(*words: str) -> str:
    def shapes(letter: str) -> str:
        return "|".join([letter, *_LOOKALIKES.get(letter, ""), *(["rn"] if letter == "m" else [])])

    spellings = ("".join(f"(?:{shapes(letter)})" for letter in word.replace(" ", "")) for word in words)
    return f"(?:{'|'.join(spellings)})"


_YOU_OR_COMPUTER = re.compile(rf"{_any_of('you')}|{_any_of('computer')}\d*")


@cache
def _one_or_a_pair(language: Language) -> re.Pattern[str]:
    small, labels = (_any_of(*map(_bare, language.say(each).split(","))) for each in (_SMALL_WORDS, _LABELS))
    return re.compile(rf"(?:{small}{{0,2}}{labels}\d*){{1,2}}")


@lru_cache(maxsize=16384)
def is_reserved(name: str, language: Language = ENGLISH) -> bool:
    """Such a name is marked as a guest's wherever seats are shown."""
    return _one_or_a_pair(language).fullmatch(_bare(name)) is not None


def is_forbidden(name: str) -> bool:
    return _YOU_OR_COMPUTER.fullmatch(_bare(name)) is not None


def looks_like(name: str, other: str) -> bool:
    return re.fullmatch(_any_of(_bare(other)), _bare(name)) is not None


def _bare(name: str) -> str:
    """Without its case, accents, spacing, punctuation or style of letter."""
    plain = "".join(map(_plain, unicodedata.normalize("NFKD", name))).casefold()
    return "".join(filter(str.isalnum, plain))


def _plain(character: str) -> str:
    styled = _STYLED_LETTER.search(unicodedata.name(character, ""))
    return styled[1] if styled else character
