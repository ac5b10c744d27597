"""Filling a database through a host, and reading all of it back."""

from cassino.hosting.matches.set_up import agree_set_up
from cassino.players.candidates import candidates
from cassino.store.schema import whole_schema


def start_solo(host, player, level="easy"):
    return host.matches.start(player, agree_set_up("solo", level, "classic"))


def play(host, sitting):
    move = candidates(sitting.match.view(sitting.turn))[0]
    return host.matches.play(sitting.id, sitting.player, sitting.ply, str(move))


def play_out(host, sitting):
    while not sitting.match.over:
        sitting = play(host, sitting)
    return sitting


def every_row(database):
    with database.reading() as connection:
        return {
            table.name: sorted(connection.execute(table.select()), key=repr)
            for table in whole_schema().sorted_tables
        }
