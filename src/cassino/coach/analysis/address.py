"""A sketch as the query of a link, in the form of docs/formats.md."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from urllib.parse import urlencode

from cassino.coach.analysis.sketch import Sketch, SketchedBuild
from cassino.coach.set_position import COMPUTER, PLAYER, SEATS
from cassino.game.cards import Cards, codes, repeated
from cassino.game.errors import NotationError, PositionError, RulesError
from cassino.game.families import FAMILIES
from cassino.game.families.family import Family
from cassino.game.moves import Move
from cassino.game.notation import read_cards, read_move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import Pile
from cassino.text import Message, either, quoted

TABLE_PATH = "/analysis/table"
RULE_SETS = [Rules.named(name) for name, family in FAMILIES.items() if len(SEATS) in family.seats]

_SEATS = {"you": PLAYER, "them": COMPUTER}
_WORDS: dict[int | None, str] = {PLAYER: "you", COMPUTER: "them", None: ""}
_OWNERS = {"you": (PLAYER,), "them": (COMPUTER,), "both": (PLAYER, COMPUTER)}
_WHOSE = ("your", "their")
_PARTS = (
    *("rules", "house", "sweeps", "hand", "table", "build", "their_hand", "your_pile", "their_pile"),
    *("your_sweeps", "their_sweeps", "turn", "dealer", "took_last", "deals_left", "moves"),
)
_BUILD = re.compile(r"([^.]*)\.(you|them|both)(?:\.([0-9]{1,2}))?")
_NOT_ON_THE_BOARD = ("draw", "count_out")  # These need more than a position: a stock's order, or the scores.


def house_rules(family: Family) -> list[str]:
    return [name for name in family.switches if name not in _NOT_ON_THE_BOARD]


def read_address(query: Iterable[tuple[str, str]]) -> Sketch:
    """Parts that are not the board's are passed over, since apps add their own to a link."""
    parts: dict[str, str] = {}
    builds = []
    for name, text in query:
        if name == "build":
            builds.append(_build(text))
        elif name in parts:
            raise NotationError(Message("This link gives {part} twice.", part=quoted(name)))
        elif name in _PARTS:
            parts[name] = text
        elif near := get_close_matches(name.lower()[:40], _PARTS, n=1, cutoff=0.75):
            raise NotationError(
                Message(
                    'This link has a part {part}. Did you mean "{known}"?', part=quoted(name), known=near[0]
                )
            )
    turn = _seat(parts, "turn")
    sketch = Sketch(
        rules=read_rules(parts),
        hand=_cards(parts.get("hand", "")),
        table=_cards(parts.get("table", "")),
        builds=tuple(builds),
        their_hand=_cards(parts.get("their_hand", "")),
        piles=tuple(
            Pile(_cards(parts.get(f"{whose}_pile", "")), _number(parts, f"{whose}_sweeps") or 0)
            for whose in _WHOSE
        ),
        turn=PLAYER if turn is None else turn,
        dealer=_seat(parts, "dealer"),
        last_taker=_seat(parts, "took_last"),
        deals_left=_number(parts, "deals_left"),
    )
    if twice := repeated(sketch.cards):
        raise PositionError(Message("The {card} is in two places.", card=twice.label))
    _check_game(sketch)
    return sketch


def _check_game(sketch: Sketch) -> None:
    family = sketch.rules.family
    if stray := [card for card in sketch.cards if card not in family.pack]:
        raise PositionError(
            Message("The pack of {game} has no {card}.", game=family.title, card=str(stray[0]))
        )
    if sketch.builds and not sketch.rules.builds:
        raise PositionError(Message("Nobody builds in {game}.", game=family.title))


def read_rules(parts: Mapping[str, str]) -> Rules:
    """For one round."""
    plain = Rules.named(parts.get("rules", "classic")[:40])
    if plain not in RULE_SETS:
        raise RulesError(
            Message("The board is for two players, and {game} needs more.", game=plain.family.title)
        )
    offered, house = house_rules(plain.family), list(filter(None, parts.get("house", "").split(".")))
    if house and not offered:
        raise RulesError(Message("{game} has no house rules.", game=plain.family.title))
    for name in house:
        if name not in offered:
            raise RulesError(
                Message(
                    "The board has no house rule {name}. Choose from {names}.",
                    name=quoted(name),
                    names=either(offered),
                )
            )
    sweeps = {"sweeps": text[:40]} if (text := parts.get("sweeps")) else {}
    return Rules.named(plain.name, target=None, **sweeps, **dict.fromkeys(house, True))


def read_moves(text: str) -> Iterator[Move]:
    return (read_move(move) for move in text.split(";") if move)


def _cards(text: str) -> Cards:
    return tuple(sorted(read_cards(text)))


def _build(text: str) -> SketchedBuild:
    if not (found := _BUILD.fullmatch(text)):
        raise NotationError(
            Message('{text} is not a build. A link writes one like "6C4D.them.10".', text=quoted(text))
        )
    return SketchedBuild(_cards(found[1]), _OWNERS[found[2]], int(found[3]) if found[3] else None)


def _seat(parts: Mapping[str, str], name: str) -> int | None:
    if (text := parts.get(name)) and text not in _SEATS:
        raise NotationError(
            Message('In a link, "{part}" is "you" or "them", not {text}.', part=name, text=quoted(text))
        )
    return _SEATS[text] if text else None


def _number(parts: Mapping[str, str], name: str) -> int | None:
    if (text := parts.get(name)) and not re.fullmatch("[0-9]{1,2}", text):
        raise NotationError(
            Message('In a link, "{part}" is a number up to 99, not {text}.', part=name, text=quoted(text))
        )
    return int(text) if text else None


def address_of(sketch: Sketch) -> str:
    """Only what differs from an empty sketch is written."""

    def written(cards: Cards) -> str:
        return "".join(codes(cards))

    def build(each: SketchedBuild) -> str:
        owner = next(word for word, seats in _OWNERS.items() if seats == each.owners)
        return f"{written(each.cards)}.{owner}" + ("" if each.total is None else f".{each.total}")

    rules = sketch.rules
    parts = [
        ("hand", written(sketch.hand)),
        ("table", written(sketch.table)),
        *(("build", build(each)) for each in sketch.builds),
        ("their_hand", written(sketch.their_hand)),
        *((f"{whose}_pile", written(pile.cards)) for whose, pile in zip(_WHOSE, sketch.piles, strict=True)),
        *((f"{whose}_sweeps", pile.sweeps or "") for whose, pile in zip(_WHOSE, sketch.piles, strict=True)),
        ("turn", "" if sketch.turn == PLAYER else _WORDS[sketch.turn]),
        ("dealer", _WORDS[sketch.dealer]),
        ("took_last", _WORDS[sketch.last_taker]),
        ("deals_left", "" if sketch.deals_left is None else sketch.deals_left),
        ("rules", "" if rules.name == Sketch.rules.name else rules.name),
        ("house", ".".join(name for name in house_rules(rules.family) if name in rules.house)),
        ("sweeps", rules.house.get("sweeps", "")),
    ]
    return urlencode([(name, value) for name, value in parts if value != ""])


def sketch_of(played: Round, seat: int) -> Sketch:
    """All that the seat can see of a round between two, and nothing else."""
    view = played.view(seat)

    def as_seen(other: int) -> int:
        return PLAYER if other == seat else COMPUTER

    return Sketch(
        rules=replace(view.rules, target=None, count_out=False),
        hand=view.hand,
        table=view.table,
        builds=tuple(
            SketchedBuild(build.cards, tuple(sorted(map(as_seen, build.owners))), build.total)
            for build in view.builds
        ),
        piles=(view.piles[seat], view.piles[1 - seat]),
        turn=as_seen(played.mover),
        dealer=as_seen(view.dealer),
        last_taker=None if played.last_taker is None else as_seen(played.last_taker),
        deals_left=view.deals_left,
    )


def board_link(played: Round, seat: int) -> str | None:
    """None where the board can't hold the position."""
    rules = played.rules
    if rules.seats != 2 or rules.draw or played.over or played.unknown_in_hand(seat):
        return None
    if (stop_at := rules.family.sweeping.stop_at) and max(played.scores_before) >= stop_at:
        return None  # The board has no scores, and here they decide whether a sweep counts.
    return f"{TABLE_PATH}?{address_of(sketch_of(played, seat))}" if played.hand_size(seat) else None
