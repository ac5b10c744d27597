"""A match is its rules, its seed and its moves. All else is replayed from those."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple

from cassino.game.dealing import Dealing, deal_round
from cassino.game.errors import IllegalMoveError, NoCardsError, NotationError
from cassino.game.moves import Move
from cassino.game.notation import read_move
from cassino.game.position import check_seat
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.text import Message

NO_SEED = b""
"""The seed of a match that was played with real cards."""

MOST_ROUNDS = 150
"""A match that nobody has won by then is drawn. Only one in which nobody takes comes near it."""

Cause = Literal["resigned", "time"]


class Forfeit(NamedTuple):
    """Who lost a match before it was played out, and how."""

    seat: int
    cause: Cause


# All of a day's dailies have the same deals.
_dealt = lru_cache(maxsize=256)(deal_round)


class Match:
    """Unless `dealer` says otherwise, the last seat deals the first round, so seat 0 leads.

    With `dealings`, one for each round, the cards are those and the seed shuffles nothing.
    """

    def __init__(
        self, rules: Rules, seed: bytes, *, dealings: Sequence[Dealing] = (), dealer: int | None = None
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.rounds: list[Round] = []
        self.forfeit: Forfeit | None = None
        self._dealings = dealings
        self._start_round(rules.seats - 1 if dealer is None else dealer, (0,) * rules.seats)

    @classmethod
    def replay(cls, rules: Rules, seed: bytes, moves: Iterable[Move | str]) -> "Match":
        """Rebuild a match from moves that were checked when they were played."""
        match = cls(rules, seed)
        for move in moves:
            match.follow(read_move(move) if isinstance(move, str) else move)
        return match

    def __copy__(self) -> "Match":
        """To play on apart from this one. They share the rounds that are over."""
        twin = object.__new__(Match)
        vars(twin).update(vars(self), rounds=[*self.rounds[:-1], copy(self.rounds[-1])])
        return twin

    def follow(self, move: Move) -> None:
        """Make a move that has been checked."""
        self.prolong()
        self.rounds[-1].replay(move)
        self._move_on()

    def prolong(self) -> None:
        """Deal again if only its length has ended the match. The first release had no limit."""
        if len(self.rounds) >= MOST_ROUNDS:
            self._deal_unless_won()

    def _dealing(self, round_number: int, dealer: int) -> Dealing:
        if self.seed and not self._dealings:
            return _dealt(self.rules, dealer, self.seed, round_number)
        if round_number > len(self._dealings):
            raise NoCardsError(Message("The cards of round {round} are not known.", round=round_number))
        return self._dealings[round_number - 1]

    def _start_round(self, dealer: int, scores: tuple[int, ...]) -> None:
        self.rounds.append(Round(self.rules, dealer, self._dealing(len(self.rounds) + 1, dealer), scores))

    def _move_on(self) -> None:
        if len(self.rounds) < MOST_ROUNDS:
            self._deal_unless_won()

    def _deal_unless_won(self) -> None:
        current = self.rounds[-1]
        if current.board.over() and self.rules.target and current.board.winner() < 0:
            self._start_round((current.dealer + 1) % self.rules.seats, self.scores)

    def play(self, move: Move | str) -> None:
        """Play for the seat whose turn it is. The next deal or round follows by itself."""
        if self.over:
            raise IllegalMoveError(Message("The match is over."))
        if not isinstance(move, Move | str):
            raise NotationError(f'A move is a Move, or text like "KH trail", not {type(move).__name__}.')
        self.rounds[-1].play(read_move(move) if isinstance(move, str) else move)
        self._move_on()

    def concede(self, seat: int, cause: Cause = "resigned") -> None:
        """End the match as a loss for the seat's side, on any turn. The round in play is not counted."""
        check_seat(self.rules, seat)
        if self.over:
            raise IllegalMoveError(Message("The match is over."))
        self.forfeit = Forfeit(seat, cause)

    def before(self, step: int) -> "Match":
        """The match as it stood when `step` moves had been played."""
        step, whole = len(range(self.ply)[:step]), 0
        while whole < len(self.rounds) - 1 and step > len(self.rounds[whole].moves):
            step -= len(self.rounds[whole].moves)
            whole += 1
        earlier = copy(self)
        earlier.rounds[whole:] = [self.rounds[whole].restarted()]
        earlier.forfeit, earlier._dealings = None, [played.dealing for played in self.rounds]
        for move in self.rounds[whole].moves[:step]:
            earlier.follow(move)
        return earlier

    def view(self, seat: int) -> View:
        check_seat(self.rules, seat)
        return self.rounds[-1].view(seat)

    @property
    def over(self) -> bool:
        return self.forfeit is not None or self.rounds[-1].over

    @property
    def turn(self) -> int | None:
        return None if self.forfeit else self.rounds[-1].turn

    @property
    def ply(self) -> int:
        return sum(len(played.moves) for played in self.rounds)

    @property
    def moves(self) -> list[Move]:
        return [move for played in self.rounds for move in played.moves]

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, for the rounds that have been counted."""
        current = self.rounds[-1]
        if not current.over:
            return current.scores_before
        return tuple(
            before + points for before, points in zip(current.scores_before, current.points, strict=True)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning side's seats: none until the match is over, and none if it is drawn.

        After a forfeit, every other side wins.
        """
        seats, side_of = range(self.rules.seats), self.rules.side_of
        if self.forfeit:
            return tuple(seat for seat in seats if side_of(seat) != side_of(self.forfeit.seat))
        side = self.rounds[-1].board.winner() if self.over else -1
        return tuple(seat for seat in seats if side_of(seat) == side)
