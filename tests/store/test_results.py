import json

import pytest
from alembic import command

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.score import player_score
from cassino.store.opening import open_database
from cassino.store.tables.matches import seats


@pytest.mark.only_on("sqlite")
def test_matches_finished_before_results_were_kept_get_theirs(database_url, monkeypatch):
    match = Match(Rules.named("classic", target=None), bytes(32))
    while not match.over:
        match.play(f"{match.view(match.turn).hand[0]} trail")
    upgrade, then = command.upgrade, "'2030-01-01 00:00:00'"
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "2"))
        old = open_database(database_url)
    with old.writing() as connection:
        run = connection.exec_driver_sql
        rules = json.dumps(match.rules.to_dict())
        run(f"INSERT INTO matches VALUES ('a', 'solo', ?, ?, {then}, {then})", (rules, match.seed))
        run("INSERT INTO seats VALUES ('a', 0, NULL, NULL), ('a', 1, NULL, 'easy')")
        played = [(ply, ply % 2, str(move)) for ply, move in enumerate(match.moves)]
        run(f"INSERT INTO moves VALUES ('a', ?, ?, ?, {then})", played)
    old.close()

    new = open_database(database_url)
    with new.reading() as connection:
        kept = [(row.score, row.outcome) for row in connection.execute(seats.select().order_by(seats.c.seat))]
    new.close()
    assert kept == [(player_score(match, 0), "drawn"), (None, None)]
