"""What a player is told of a match. Every card comes from their seat's `View` or their seat's events."""

from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from cassino.display.events import events, round_events
from cassino.display.pieces import build_data
from cassino.display.result import result_of
from cassino.display.rivals import RIVALS
from cassino.display.table import PlayerData, RulesData, rules_data, table_view, unseen_ranks
from cassino.game.cards import codes
from cassino.game.match import Cause
from cassino.game.score import player_score
from cassino.game.shuffle import seed_hash
from cassino.game.view import Pile, View
from cassino.hosting.clocks.allowance import clock_summary
from cassino.hosting.matches.bookmarks import Bookmarks
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.people.ladder import level_above
from cassino.text import Language


class ForfeitView(TypedDict):
    seat: int
    cause: Cause


class Reacted(TypedDict):
    kind: str
    at: str


class MatchPlayer(PlayerData):
    free: bool
    away: bool
    left: bool
    stand_in: bool
    may_hand_over: bool
    bot: bool
    allows_watching: bool
    reaction: Reacted | None


class Aids(TypedDict):
    """What the player may ask for just now."""

    hint: bool
    undo: bool


class NextRival(TypedDict):
    level: str
    name: str


def match_fields(sitting: Sitting, language: Language) -> dict[str, Any]:
    return _public(sitting, _shown(sitting), language)


def table_fields(sitting: Sitting, language: Language, bookmark: str | None = None) -> dict[str, Any]:
    """If the `bookmark` of an earlier view still fits, they continue that view: see sources/match.js."""
    match, stored = sitting.match, sitting.stored
    view, viewer, number = _shown(sitting), sitting.viewer(language), len(match.rounds)
    bookmarks = Bookmarks(sitting, viewer)
    if known := bookmarks.round_at(bookmark):
        told = round_events(match, number, viewer, since=known)
    else:
        told = [] if stored.waiting else events(match, viewer)
    table = table_view(
        sitting.id,
        match.rounds[-1],
        viewer,
        told,
        levels=sitting.levels,
        paused=sitting.turn is None,
        number=number,
        view=view,
    )
    own = {
        "mode": sitting.mode,
        "level": sitting.level,
        "players": [match_player(sitting, other, player) for other, player in enumerate(table["players"])],
        "result": result_of(match, viewer, scored=sitting.scored) if match.over else None,
        "next_rival": _next_rival(sitting, language),
        "rematch_open": sitting.rematch_open,
        "repeated": stored.repeated,
        "aids": _aids(sitting),
        "undos": sitting.undos,
        "unseen": None if sitting.ranked or match.over or not sitting.scored else unseen_ranks(view),
        "bookmark": bookmarks.latest,
        "continues": known is not None,
    }
    fields = {**table, **_public(sitting, view, language), **own}
    if known is not None:
        for name in RulesData.__required_keys__:
            del fields[name]
    return fields


def _shown(sitting: Sitting) -> View:
    """While a seat is free no card is shown, not even those that a dealer takes before the first move."""
    view = sitting.match.view(sitting.seat)
    if not sitting.stored.waiting:
        return view
    return replace(view, hand=(), table=(), opening=(), hands=(), piles=(Pile((), 0),) * len(view.piles))


def _public(sitting: Sitting, view: View, language: Language) -> dict[str, Any]:
    match, stored, rules = sitting.match, sitting.stored, view.rules
    return {
        "id": sitting.known_as,
        "rules": rules.name,
        "seats": rules.seats,
        "partners": rules.partners,
        "house": rules.house,
        "target": rules.target,
        "seat": view.seat,
        "hand": codes(view.hand),
        "table": codes(view.table),
        "builds": [build_data(build) for build in view.builds],
        "dealer": view.dealer,
        "opening": codes(view.opening),
        "hands": [codes(hand) for hand in view.hands],
        "moves": [row.move for row in sitting.kept[len(sitting.kept) - len(view.moves) :]],
        "ply": sitting.ply,
        "turn": sitting.turn,
        "scores": list(match.scores),
        "over": match.over,
        "score": player_score(match, sitting.seat) if match.over and sitting.scored else None,
        "seed_hash": seed_hash(match.seed),
        "seed": match.seed.hex() if sitting.revealed else None,
        "practice": sitting.practice,
        "summary": [*rules_data(rules, language)["summary"], *map(language.say, clock_summary(stored))],
        "standard": stored.standard and not sitting.practice and not stored.repeated,
        "waiting": stored.waiting,
        "host": sitting.host_seat,
        "rematch": stored.rematch_id,
        "forfeit": ForfeitView(seat=match.forfeit.seat, cause=match.forfeit.cause) if match.forfeit else None,
        "version": sitting.version,
    }


def match_player(sitting: Sitting, seat: int, player: PlayerData) -> MatchPlayer:
    stored, place = sitting.stored, sitting.stored.seats[seat]
    return {
        **player,
        "cards": 0 if stored.waiting else player["cards"],
        "free": seat in stored.free_seats,
        "away": sitting.is_away(seat),
        "left": place.has_left,
        "stand_in": place.stand_in is not None,
        "may_hand_over": sitting.may_hand_over(seat),
        "bot": place.bot,
        "allows_watching": place.allows_watching,
        "reaction": {"kind": place.reaction, "at": str(place.reacted_at)} if place.reaction else None,
    }


def _next_rival(sitting: Sitting, language: Language) -> NextRival | None:
    level = level_above(sitting)
    return NextRival(level=level, name=language.say(RIVALS[level].name)) if level else None


def _aids(sitting: Sitting) -> Aids | None:
    if not sitting.aided or sitting.match.over:
        return None
    on_turn = sitting.match.turn == sitting.seat
    return Aids(hint=on_turn, undo=on_turn and sitting.has_moved)
