"""Read cards and moves as people type them. `str` writes them."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from cassino.game.cards import CARD_BY_CODE, RANKS, Card, Cards
from cassino.game.errors import NotationError
from cassino.game.families import FAMILIES
from cassino.game.moves import Kind, Move
from cassino.text import Message, quoted

_LONGEST_TEXT = 1000
_LONGEST_NAME = 64
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤’,+&()", "CDHSCDHS'     ", "\ufe0e\ufe0f\u200b\ufeff")
_IDLE_WORD = re.compile(r"\b(?:AND|THE|PLUS)\b")
_RANK_WORDS = dict(
    zip(
        [
            "ACE",
            "TWO",
            "THREE",
            "FOUR",
            "FIVE",
            "SIX",
            "SEVEN",
            "EIGHT",
            "NINE",
            "TEN",
            "JACK",
            "QUEEN",
            "KING",
        ],
        RANKS,
        strict=True,
    )
)
_RANK_WORDS |= {"KNAVE": "J", "KNIGHT": "Q"}
_SUIT_WORDS = {"CLUB": "C", "DIAMOND": "D", "HEART": "H", "SPADE": "S"}
_SUIT_WORDS |= {"BATON": "C", "COIN": "D", "CUP": "H", "SWORD": "S"}
_SPELT_CARD = re.compile(rf"\b({'|'.join(_RANK_WORDS)}|10|[{RANKS}]) (?:OF )?({'|'.join(_SUIT_WORDS)})S?\b")
_CARD = re.compile(r"(10|[2-9ATJQK]) ?([CDHS]) ?")
_CARD_WORD = re.compile(r"\b(?:10|[2-9ATJQK]) ?[CDHS]\b")

_VERBS: dict[Kind, str] = {
    "trail": "TRAIL(?:S|ED|ING)?|DISCARD(?:S|ED)?|DROP(?:S|PED)?|LAYS?(?: DOWN)?",
    "take": "TAK(?:ES?|ING)|TOOK|CAPTUR(?:E[SD]?|ING)|SWEEPS|SWEPT",
    "build": "BUILD(?:S|ING)?|BUILT|ADD(?:S|ED)? TO",
    "raise": "RAIS(?:E[SD]?|ING)",
}
_ANY_VERB = "|".join(f"(?P<{kind}>{words})" for kind, words in _VERBS.items())
_MOVE = re.compile(rf"(?:PLAY(?:S|ED)? )?(?P<card>.*?)(?: TO )?\b(?:{_ANY_VERB})\b:? ?(?P<rest>.*)")
_VERB_WORD = re.compile(rf"\b(?:{_ANY_VERB})\b", re.IGNORECASE)
_SWEEP_WORDS = "|".join({str(family.sweep_name).upper() for family in FAMILIES.values()})
_FLOURISH = re.compile(rf"(?:[ :¡–—-]+(?:FOR )?(?:AN? )?(?:{_SWEEP_WORDS}))?[ .!?]*$")
_NUMBER = "[0-9]{1,3}|ACES"
_TAKEN_BUILD = re.compile(
    rf"\[ ?({_NUMBER}) ?\]|\bBUILD OF ({_NUMBER})(?:'?S)?\b|\b([0-9]{{1,3}})[ -]BUILD\b"
    r"|\bBUILD(?: ([0-9]{1,3})\b(?! [CDHS]))?\b"
)
_STATED_SUM = re.compile(r"= ?[0-9]{1,2}\b(?! [CDHS])")
_WITH = r"(?: (?:WITH|FROM|ON|USING)|:| ?=) ?"
# "8S" is a card, so it means eights only where cards follow.
_TOTAL = rf"(?:AN? |BUILD OF )?\[? ?(?P<total>{_NUMBER})(?:'S|S(?={_WITH}))? ?\]?"
_FORMS: dict[Kind, list[re.Pattern[str]]] = {
    "build": [
        re.compile(rf"{_TOTAL}(?:(?:{_WITH}| (?=[0-9ATJQK]))(?P<loose>.+))?"),
        re.compile(rf"(?:ON |WITH )?(?P<loose>.+?)(?: (?:TO MAKE|MAKING|TO|INTO|FOR) | ?= ?){_TOTAL}"),
    ],
    "raise": [
        re.compile(
            rf"(?:(?:BUILD (?:OF |FROM )?|FROM )?\[? ?(?P<raised>[0-9]{{1,3}}) ?\]? |BUILD )?TO {_TOTAL}"
            rf"(?:{_WITH}(?P<loose>.+))?"
        )
    ],
}
_EXAMPLES: dict[Kind, Message] = {
    "trail": Message('A trail is written like "KH trail".'),
    "take": Message('A take is written like "9C take 4H 5S".'),
    "build": Message('A build is written like "3D build 8 with 5C".'),
    "raise": Message('A raise is written like "2C raise 7 to 9".'),
}


def _tidy(text: str) -> str:
    tidied = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).upper().split())
    if len(tidied) > _LONGEST_TEXT:
        raise NotationError(Message("{text} is too long to be a move or a list of cards.", text=quoted(text)))
    tidied = _SPELT_CARD.sub(lambda card: _RANK_WORDS.get(card[1], card[1]) + _SUIT_WORDS[card[2]], tidied)
    return " ".join(_IDLE_WORD.sub("", tidied).split())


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


def read_named_move(text: str) -> tuple[str, Move]:
    """A move and any name before it: `Ann: 4C trails`, or `Ann trails 4C`."""
    try:
        return "", read_move(text)
    except NotationError:
        name, colon, said = text.partition(":")
        if colon and len(name) <= _LONGEST_NAME and _VERB_WORD.search(said):
            return name.strip(), read_move(said.strip())
        verb = _VERB_WORD.search(text)
        name = text[: verb.start()].strip() if verb else ""
        if 0 < len(name) <= _LONGEST_NAME and not _CARD_WORD.search(_tidy(name)):
            with suppress(NotationError):
                return name, read_move(text.strip().removeprefix(name))
        raise


def _read_move(text: str) -> Move:
    parts = _MOVE.fullmatch(_FLOURISH.sub("", _tidy(text), count=1))
    if not parts or not (parts["card"] or parts["rest"]):
        raise NotationError(
            Message("{text} is not a move. Name a card, then take, build, raise or trail.", text=quoted(text))
        )
    kind = next(kind for kind in _VERBS if parts[kind])
    played, rest = (parts["card"], parts["rest"]) if parts["card"] else _card_first(kind, parts["rest"])
    if played and (move := _move(read_card(played), kind, rest)):
        return move
    raise NotationError(
        Message("{text} is not a move. {example}", text=quoted(text), example=_EXAMPLES[kind])
    )


def _card_first(kind: Kind, rest: str) -> tuple[str, str]:
    """The played card and the rest, of a move told as the table tells it: `take 4H 5S with 9C`."""
    if kind == "trail":
        return rest, ""
    aim, _, cards = rest.partition(" WITH ")
    if kind == "take" or not (first := _CARD.match(cards)):
        return cards, aim
    loose = cards[first.end() :].removeprefix("ON ")
    return first[0], f"{aim} WITH {loose}" if loose else aim.removesuffix("S" if aim != "ACES" else "")


def _move(card: Card, kind: Kind, rest: str) -> Move | None:
    pips = RANKS.index(card.rank) + 1
    if kind == "trail":
        return None if rest else Move(card, kind)
    if kind == "take":
        builds = sorted(_number("".join(named) or str(pips)) for named in _TAKEN_BUILD.findall(rest))
        return Move(card, kind, _loose(_STATED_SUM.sub(" ", _TAKEN_BUILD.sub(" ", rest))), tuple(builds))
    found = next(filter(None, (form.fullmatch(rest) for form in _FORMS[kind])), None)
    if not found:
        return None
    total = _number(found["total"])
    raised = () if kind == "build" else (int(found["raised"] or max(total - pips, 0)),)
    return Move(card, kind, _loose(found["loose"]), raised, total)


def _number(total: str) -> int:
    return 1 if total == "ACES" else int(total)


# Matches are replayed from text, and the same few thousand moves come up again and again.
_read_short_move = lru_cache(maxsize=16384)(_read_move)


def _loose(text: str | None) -> Cards:
    return tuple(sorted(read_cards(text or "")))
