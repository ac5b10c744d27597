"""Read cards and moves as people type them. `str` writes them."""

import re
import unicodedata
from functools import lru_cache

from cassino.game.cards import CARD_BY_CODE, Card, Cards
from cassino.game.errors import NotationError
from cassino.game.moves import Move
from cassino.text import Message, quoted

_LONGEST_TEXT = 1000
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\ufe0e\ufe0f\u200b\ufeff")
_CARD = re.compile(r"(10|[2-9ATJQK]) ?([CDHS]) ?")
_TOTAL = r"([0-9]{1,3})"
_TAKEN_BUILD = re.compile(rf"\[ ?{_TOTAL} ?\]")
_VERB = re.compile(r"(.*?)\b(TRAIL|TAKE|BUILD|RAISE)\b ?(.*)")
_BUILD = re.compile(rf"{_TOTAL}(?: WITH (.+))?")
_RAISE = re.compile(rf"\[? ?{_TOTAL} ?\]? TO {_TOTAL}(?: WITH (.+))?")


def _tidy(text: str) -> str:
    tidied = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).upper().split())
    if len(tidied) > _LONGEST_TEXT:
        raise NotationError(Message("{text} is too long to be a move or a list of cards.", text=quoted(text)))
    return tidied


def read_cards(text: str) -> Cards:
    """Any number of cards, in the order written."""
    rest = _tidy(text)
    cards = []
    while rest:
        found = _CARD.match(rest)
        if not found:
            raise NotationError(_not_a_card(rest.split()[0]))
        cards.append(CARD_BY_CODE[found[1].replace("10", "T") + found[2]])
        rest = rest[found.end() :]
    return tuple(cards)


def _not_a_card(word: str) -> Message:
    if word.startswith("["):
        return Message(
            "Only a take names a build in brackets. A build can be raised, but can't be part of a sum."
        )
    if word.isdecimal() and len(word) < 3:
        return Message(
            "{text} is not a card. Write cards like 7H, 10♦ or KS, and a build like [{total}].",
            text=quoted(word),
            total=word,
        )
    return Message("{text} is not a card. Write cards like 7H, 10♦ or KS.", text=quoted(word))


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise NotationError(
            Message("{text} is not one card. Write a card like 7H, 10♦ or KS.", text=quoted(text))
        )
    return cards[0]


def read_totals(text: str) -> list[int]:
    """Any number of builds, each named by its total."""
    totals = text.replace(",", " ").split()
    if not all(total.isdecimal() and len(total) <= 2 for total in totals):
        raise NotationError(Message("Builds are named by their totals, as in builds=7,9."))
    return [int(total) for total in totals]


def read_move(text: str) -> Move:
    return _read_short_move(text) if len(text) < 64 else _read_move(text)


def _read_move(text: str) -> Move:
    parts = _VERB.fullmatch(_tidy(text))
    if not parts or not parts[1]:
        raise NotationError(
            Message("{text} is not a move. Name a card, then take, build, raise or trail.", text=quoted(text))
        )
    card, verb, rest = read_card(parts[1]), parts[2], parts[3]
    if verb == "TAKE":
        builds = tuple(sorted(map(int, _TAKEN_BUILD.findall(rest))))
        return Move(card, "take", _loose(_TAKEN_BUILD.sub(" ", rest)), builds)
    if verb == "TRAIL" and not rest:
        return Move(card, "trail")
    if verb == "BUILD" and (found := _BUILD.fullmatch(rest)):
        return Move(card, "build", _loose(found[2]), total=int(found[1]))
    if verb == "RAISE" and (found := _RAISE.fullmatch(rest)):
        return Move(card, "raise", _loose(found[3]), (int(found[1]),), int(found[2]))
    example = {
        "TRAIL": Message('A trail is written like "KH trail".'),
        "BUILD": Message('A build is written like "3D build 8 with 5C".'),
        "RAISE": Message('A raise is written like "2C raise 7 to 9".'),
    }[verb]
    raise NotationError(Message("{text} is not a move. {example}", text=quoted(text), example=example))


# Every request replays its match from text, and the same few thousand moves come up again and again.
_read_short_move = lru_cache(maxsize=16384)(_read_move)


def _loose(text: str | None) -> Cards:
    return tuple(sorted(read_cards(text or "")))
