"""`cassino names`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from cassino.cli.failing import fail
from cassino.cli.serve import DatabaseOption

if TYPE_CHECKING:
    from cassino.store.database.transactions import Database

names = typer.Typer(help="Find the names of players and clubs, and hide one.", no_args_is_help=True)

NameArgument = Annotated[str | None, typer.Argument(help="A whole name, in any letter case.")]
IdOption = Annotated[int | None, typer.Option("--id", help="A player's number, from `cassino names list`.")]
ClubOption = Annotated[int | None, typer.Option("--club", help="A club's number, from `cassino names list`.")]


class Named(NamedTuple):
    is_club: bool
    number: int
    name: str
    hidden: bool


@names.command("list")
def list_names(
    part: Annotated[str, typer.Argument(help="Only names that contain this.")] = "",
    database: DatabaseOption = None,
) -> None:
    """List players and then clubs: number, whether the name is shown or hidden, and name."""
    with _opened(database) as opened:
        for each in _all_named(opened):
            if _folded(part) in _folded(each.name):
                _report(each)


@names.command()
def hide(
    name: NameArgument = None,
    number: IdOption = None,
    club: ClubOption = None,
    database: DatabaseOption = None,
) -> None:
    """Hide the name of every player and club that has it. It stays hidden if they change it."""
    _set_hidden(name, number, club, database, hidden=True)


@names.command()
def show(
    name: NameArgument = None,
    number: IdOption = None,
    club: ClubOption = None,
    database: DatabaseOption = None,
) -> None:
    """Show a hidden name again."""
    _set_hidden(name, number, club, database, hidden=False)


def _all_named(database: "Database") -> list[Named]:
    from cassino.store.clubs import all_clubs
    from cassino.store.people import all_people

    players = [Named(False, each.id, each.name, each.name_hidden) for each in all_people(database)]
    return players + [Named(True, each.number, each.name, each.name_hidden) for each in all_clubs(database)]


def _set_hidden(
    name: str | None, player: int | None, club: int | None, database_url: str | None, *, hidden: bool
) -> None:
    from cassino.store.clubs import set_club_name_hidden
    from cassino.store.people import set_name_hidden

    if [name, player, club].count(None) != 2:
        fail("Give either a name or --id, or for a club --club.")
    wanted = None if name is None else _folded(name)
    with _opened(database_url) as database:
        found = [
            each
            for each in _all_named(database)
            if each.number == (club if each.is_club else player) or _folded(each.name) == wanted
        ]
        if not found:
            fail("There is no such player or club. Check --database, and look with: cassino names list")
        for each in found:
            (set_club_name_hidden if each.is_club else set_name_hidden)(database, each.number, hidden=hidden)
            _report(each._replace(hidden=hidden))


def _folded(name: str) -> str:
    import unicodedata

    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _report(named: Named) -> None:
    number = f"club {named.number}" if named.is_club else named.number
    typer.echo(f"{number}\t{'hidden' if named.hidden else 'shown'}\t{named.name}")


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
