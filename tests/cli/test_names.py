import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.hosting.clubs.membership import make_club
from cassino.store import people


@pytest.fixture
def names(host, database_url):
    for name in ("Rude Word", "Polite", "rude word"):
        people.set_name(host.database, host.people.welcome()[0], name)
    return lambda *words: CliRunner().invoke(app, ["names", *words, "--database", database_url])


def hidden(database):
    return [player.id for player in people.all_people(database) if player.name_hidden]


def test_a_name_is_hidden_for_all_who_have_it_and_shown_again_by_number(names, database):
    assert names("hide", "RUDE WORD").exit_code == 0
    assert hidden(database) == [1, 3]
    assert names("show", "--id", "3").exit_code == 0
    assert names("list", "rude").output == "1\thidden\tRude Word\n3\tshown\trude word\n"


def test_a_clubs_name_is_hidden_like_a_players(names, host, database):
    make_club(host.daily, 2, "Rude Club")
    assert names("hide", "rude club").output == "club 1\thidden\tRude Club\n"
    assert names("show", "--id", "1").exit_code == 0
    assert names("list", "club").output == "club 1\thidden\tRude Club\n"
    assert names("show", "--club", "1").exit_code == 0
    assert (names("list", "club").output, hidden(database)) == ("club 1\tshown\tRude Club\n", [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Rude"], "no such player"),
        (["--id", "9" * 30], "no such player"),
        ([], "either a name or --id"),
        (["Polite", "--id", "1"], "either a name or --id"),
    ],
)
def test_a_mistake_hides_nobody(names, database, words, cause):
    result = names("hide", *words)
    assert (result.exit_code, hidden(database)) == (1, [])
    assert cause in result.output


def test_a_mistyped_database_is_refused_and_not_made(database_url, database_file):
    result = CliRunner().invoke(app, ["names", "list", "--database", database_url])
    assert (result.exit_code, database_file.exists()) == (1, False)
    assert "no Cassino database" in result.output
