"""Matches that live in the browser: like a server's, each is its rules, its seed and its rows."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from cassino.game.moves import Move
from cassino.game.shuffle import computer_seed, new_seed
from cassino.hosting.errors import NoSuchMatchError, OutOfStepError
from cassino.hosting.games import GAME_OF
from cassino.hosting.matches.aids import Answer
from cassino.hosting.matches.playing import Matches
from cassino.hosting.matches.replays import Replays
from cassino.hosting.matches.set_up import SetUp
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.matches.summary import summary
from cassino.hosting.people.ladder import level_beaten
from cassino.offline.levels import LIGHT, PLAYERS, engine_for
from cassino.offline.shelf import OWNER, Shelf
from cassino.store.stored import Seat, StoredMatch, StoredMove
from cassino.text import ENGLISH, Message

_replays = Replays()


class KeptMatches(Matches):
    search = LIGHT

    def __init__(self, shelf: Shelf, now: datetime) -> None:
        self._shelf, self._now = shelf, now

    def run(self, function: Callable[..., Answer], *args: object) -> Answer:
        """The coach needs no process of its own, since the page has its own thread."""
        return function(*args)

    def start(self, set_up: SetUp) -> Sitting:
        """The computer's first move is left to the table, so that Play is answered at once."""
        stored = set_up.dealt(OWNER, new_seed(), self._now)
        return self._keep(replace(stored, engine=engine_for(set(set_up.levels))))

    def find(self, match_id: str, player: int | None) -> Sitting:
        if not (kept := self._shelf.get(f"match.{match_id}")):
            raise NoSuchMatchError
        levels = [level for level, _ in kept["seats"]]
        stored = StoredMatch(
            match_id,
            kept["mode"],
            kept["rules"],
            bytes.fromhex(kept["seed"]),
            tuple(
                Seat(OWNER if seat == levels.index(None) else None, level, given_name=name)
                for seat, (level, name) in enumerate(kept["seats"])
            ),
            tuple(StoredMove(ply, seat, move) for ply, (seat, move) in enumerate(kept["rows"])),
            engine=kept["engine"],
            finished_at=datetime.fromisoformat(kept["played_at"]) if kept["listing"]["over"] else None,
            practice=kept["practice"],
            revision=int(kept["practice"]),
            standard=kept["standard"],
        )
        return Sitting(stored, player, self._now, _replays.of)

    def catch_up(self, sitting: Sitting) -> Sitting:
        while (seat := sitting.turn) is not None and (level := sitting.level_to_move):
            move = PLAYERS[level](sitting.match.view(seat), computer_seed(sitting.match.seed))
            sitting = self._add(sitting, seat, str(move))
        return sitting

    def keep_own(self, sitting: Sitting, move: Move) -> Sitting:
        sitting.match.play(move)  # Which refuses an illegal one.
        return self._add(sitting, sitting.seat, str(move))

    def keep_undo(self, sitting: Sitting, row: StoredMove) -> None:
        self._keep(replace(sitting.stored, moves=(*sitting.rows, row), practice=True))

    def mark_practice(self, sitting: Sitting) -> None:
        if not sitting.match.over:
            self._keep(replace(sitting.stored, practice=True))

    def resign(self, sitting: Sitting) -> Sitting:
        if sitting.match.over and not sitting.match.forfeit:
            raise OutOfStepError(Message("This match is over."))
        return sitting if sitting.match.over else self._add(sitting, sitting.seat, "resigned")

    def rematch(self, sitting: Sitting) -> Sitting:
        names = tuple(seat.given_name for seat in sitting.stored.seats if not seat.level)
        return self.start(SetUp(sitting.mode, sitting.match.rules, tuple(sitting.levels), names=names))

    def _add(self, sitting: Sitting, seat: int, move: str) -> Sitting:
        return self._keep(sitting.stored.with_moves([StoredMove(sitting.ply, seat, move)], self._now))

    def _keep(self, stored: StoredMatch) -> Sitting:
        sitting = Sitting(stored, OWNER, self._now, _replays.of)
        game, listed = GAME_OF[sitting.match.rules.name], summary(sitting, ENGLISH)
        kept = {
            "mode": stored.mode,
            "rules": stored.rules,
            "seed": stored.seed.hex(),
            "seats": [(seat.level, seat.given_name) for seat in stored.seats],
            "rows": [(row.seat, row.move) for row in stored.moves],
            "engine": stored.engine,
            "practice": stored.practice,
            "standard": stored.standard,
            "played_at": self._now.isoformat(),
            # For the front page, which is drawn before Python has started.
            "listing": {
                "game": game.key,
                "home": game.at("/"),
                "level": sitting.level if sitting.scored else None,
                "round": listed.round,
                "scores": listed.scores,
                "over": sitting.match.over,
            },
        }
        self._shelf.put(f"match.{stored.id}", kept)
        if level := level_beaten(sitting):
            self._shelf.put(f"beaten.{game.key}", sorted({level, *self._shelf.get(f"beaten.{game.key}", [])}))
        return self.find(stored.id, OWNER)
