"""The results of puzzles. A player's first for each is the only one."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.database.upsert import upsert
from cassino.store.people import lock_person
from cassino.store.schema.puzzles import puzzle_results


class PuzzleResult(NamedTuple):
    name: str
    grade: str
    solved: bool
    decided_at: datetime


def add_puzzle_result(database: Database, player_id: int, result: PuzzleResult) -> None:
    earlier = sa.select(sa.func.count()).where(puzzle_results.c.player_id == player_id)
    with database.writing() as connection:
        lock_person(connection, player_id)
        row = {"player_id": player_id, "place": connection.scalar(earlier), **result._asdict()}
        connection.execute(upsert(connection, puzzle_results).values(row).on_conflict_do_nothing())


def puzzle_results_of(database: Database, player_id: int) -> list[PuzzleResult]:
    """Oldest first."""
    query = (
        sa.select(*(puzzle_results.c[name] for name in PuzzleResult._fields))
        .where(puzzle_results.c.player_id == player_id)
        .order_by(puzzle_results.c.place)
    )
    return [PuzzleResult._make(row) for row in database.look_up(query, {})]
