"""How a finished match went for a seat, kept beside its moves so that lists need no replay."""

from dataclasses import dataclass
from typing import Literal

from cassino.game.match import Match
from cassino.game.score import player_score

Outcome = Literal["won", "lost", "drawn"]


@dataclass(frozen=True)
class SeatResult:
    score: int
    outcome: Outcome


def seat_result(match: Match, seat: int) -> SeatResult:
    outcome: Outcome = "won" if seat in match.winners else "lost" if match.winners else "drawn"
    return SeatResult(player_score(match, seat), outcome)
