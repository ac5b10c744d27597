"""A match in which nobody takes still ends."""

from cassino.game import match as matches
from cassino.game.match import MOST_ROUNDS, Match
from cassino.game.record import read_record, write_record
from cassino.game.rules import Rules
from cassino.game.score import outcome_for
from tests.playing import seed_of


def trailed_out():
    match = Match(Rules.named(), seed_of(1))
    while not match.over:
        match.play(f"{match.view(match.turn).hand[0]} trail")
    return match


def test_it_is_drawn_after_the_last_round_and_its_record_can_be_read():
    match = trailed_out()
    assert (len(match.rounds), match.winners, outcome_for(match, 0)) == (MOST_ROUNDS, (), "drawn")
    read = read_record(write_record(match), may_stop=True).match
    assert (read.over, read.ply) == (True, match.ply)


def test_a_longer_one_from_before_there_was_a_limit_still_replays_and_reads(monkeypatch):
    monkeypatch.setattr(matches, "MOST_ROUNDS", 4)
    longer = trailed_out()
    monkeypatch.setattr(matches, "MOST_ROUNDS", 2)
    assert Match.replay(longer.rules, longer.seed, longer.moves).moves == longer.moves
    assert not Match.replay(longer.rules, longer.seed, longer.moves[:-1]).over
    assert read_record(write_record(longer)).match.moves == longer.moves
