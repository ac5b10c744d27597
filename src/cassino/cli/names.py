"""`cassino names`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.failing import fail
from cassino.cli.serve import DatabaseOption

if TYPE_CHECKING:
    from cassino.store.database.transactions import Database
    from cassino.store.people import StoredPerson

names = typer.Typer(help="Find players' names, and hide one from other players.", no_args_is_help=True)

NameArgument = Annotated[str | None, typer.Argument(help="A whole name, in any letter case.")]
IdOption = Annotated[int | None, typer.Option("--id", help="A player's number, from `cassino names list`.")]


@names.command("list")
def list_names(
    part: Annotated[str, typer.Argument(help="Only names that contain this.")] = "",
    database: DatabaseOption = None,
) -> None:
    """List players: number, whether the name is shown or hidden, and name."""
    from cassino.store.people import all_people

    with _opened(database) as opened:
        for player in all_people(opened):
            if _folded(part) in _folded(player.name):
                _report(player, hidden=player.name_hidden)


@names.command()
def hide(name: NameArgument = None, number: IdOption = None, database: DatabaseOption = None) -> None:
    """Hide the name of every player who has it. It stays hidden if they change it."""
    _set_hidden(name, number, database, hidden=True)


@names.command()
def show(name: NameArgument = None, number: IdOption = None, database: DatabaseOption = None) -> None:
    """Show a hidden name again."""
    _set_hidden(name, number, database, hidden=False)


def _set_hidden(name: str | None, number: int | None, database_url: str | None, *, hidden: bool) -> None:
    from cassino.store.people import all_people, set_name_hidden

    if (name is None) == (number is None):
        fail("Give either a name or --id.")
    wanted = None if name is None else _folded(name)
    with _opened(database_url) as database:
        found = [each for each in all_people(database) if each.id == number or _folded(each.name) == wanted]
        if not found:
            fail("There is no such player. Check --database, and look with: cassino names list")
        for player in found:
            set_name_hidden(database, player.id, hidden=hidden)
            _report(player, hidden=hidden)


def _folded(name: str) -> str:
    import unicodedata

    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _report(player: "StoredPerson", *, hidden: bool) -> None:
    typer.echo(f"{player.id}\t{'hidden' if hidden else 'shown'}\t{player.name}")


@contextmanager
def _opened(url: str | None) -> Iterator["Database"]:
    from cassino.store.database.opening import open_database
    from cassino.store.errors import DatabaseAwayError, OpeningError

    try:
        with closing(open_database(url, create=False)) as database:
            yield database
    except OpeningError as error:
        fail(error)
    except DatabaseAwayError as error:
        fail(f"The database can't be used just now ({error}). Try again.")
