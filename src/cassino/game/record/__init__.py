"""A match as text, in the format of docs/formats.md."""

from cassino.game.record.reader import Record, read_record
from cassino.game.record.tags import COPIED, bot_tag, computer_tag, player_tag
from cassino.game.record.text import MAX_BYTES, TOO_LONG
from cassino.game.record.writer import head_lines, write_record

__all__ = [
    "COPIED",
    "MAX_BYTES",
    "TOO_LONG",
    "Record",
    "bot_tag",
    "computer_tag",
    "head_lines",
    "player_tag",
    "read_record",
    "write_record",
]
