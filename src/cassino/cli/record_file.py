"""Open the record that a command is given."""

from pathlib import Path
from typing import TYPE_CHECKING

from cassino.cli.failing import fail

if TYPE_CHECKING:
    from cassino.game.record import Record


def open_record(file: Path, *, may_stop: bool = False) -> "Record":
    from cassino.game.errors import RecordError
    from cassino.game.record import MAX_BYTES, read_record

    try:
        with file.open("rb") as opened:
            return read_record(opened.read(MAX_BYTES + 1), may_stop=may_stop)
    except OSError as error:
        fail(f"{file} can't be read: {error.strerror}.")
    except RecordError as error:
        fail(f"{file}: {error}")
