"""How much one player keeps."""

from typing import NamedTuple

import sqlalchemy as sa

from cassino.store.database.transactions import Database
from cassino.store.schema.matches import matches, seats

_SIZE = 1 + matches.c.copied // sa.bindparam("moves_a_match", type_=sa.Integer)
_KEPT = (
    sa.select(sa.func.sum(_SIZE), sa.func.sum(_SIZE).filter(matches.c.finished_at.is_(None)))
    .join_from(seats, matches)
    .where(seats.c.player_id == sa.bindparam("player_id"))
)


class Kept(NamedTuple):
    in_all: int
    unfinished: int


def kept_by(database: Database, player_id: int, moves_a_match: int) -> Kept:
    """In matches, where each `moves_a_match` that were copied into a second try count as one more."""
    (row,) = database.look_up(_KEPT, {"player_id": player_id, "moves_a_match": moves_a_match})
    return Kept(*(total or 0 for total in row))
