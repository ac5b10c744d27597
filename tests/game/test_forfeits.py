"""Matches that end early, and their records."""

import random
from pathlib import Path

import pytest

from cassino.cli.verifier import check_record
from cassino.game.errors import IllegalMoveError, RecordError
from cassino.game.match import Forfeit, Match
from cassino.game.record import read_record, write_record
from cassino.game.rules import Rules
from cassino.game.score import player_score
from tests.playing import finished_match, random_rules, seed_of

RESIGNED = (Path(__file__).parents[1] / "records" / "resigned.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("number", range(15))
def test_a_forfeit_at_any_moment_is_written_read_and_verified(number):
    chance = random.Random(number)
    whole = finished_match(random_rules(chance), number)
    rules = whole.rules
    first_deal = rules.deal_sizes[0] * rules.seats
    for ply in {0, first_deal, rules.plays, chance.randrange(whole.ply)} & {*range(whole.ply)}:
        match = Match.replay(rules, whole.seed, whole.moves[:ply])
        match.concede(chance.randrange(rules.seats), chance.choice(["resigned", "time"]))
        text = write_record(match, {"Site": "Home"})
        record = read_record(text)
        again = record.match
        assert text.startswith('[Format "Cassino 2"]')
        assert (again.forfeit, again.moves, again.seed) == (match.forfeit, match.moves, match.seed)
        assert [again.view(seat) for seat in range(rules.seats)] == list(map(match.view, range(rules.seats)))
        assert write_record(again, record.tags) == text
        assert [finding.outcome for finding in check_record(record)] == ["ok"] * 4 + ["skipped"]


@pytest.mark.parametrize(
    ("seating", "winners"), [({}, (0,)), ({"seats": 3}, (0, 2)), ({"seats": 4, "partners": True}, (0, 2))]
)
def test_every_other_side_wins(seating, winners):
    match = Match(Rules.named(**seating), seed_of(1))
    match.concede(1)
    assert (match.over, match.turn, match.winners, player_score(match, 1)) == (True, None, winners, 0)
    with pytest.raises(IllegalMoveError):
        match.concede(0)


@pytest.mark.parametrize(
    ("typed", "forfeit"),
    [
        ("Seat  1 Resigns.", (0, "resigned")),
        ("ben lost on time", (1, "time")),
        ("2 gave up", (1, "resigned")),
    ],
)
def test_an_ending_may_be_typed(typed, forfeit):
    assert read_record(RESIGNED.replace("seat 2 resigned", typed)).match.forfeit == Forfeit(*forfeit)


def test_an_ending_that_cannot_be_true_is_refused():
    for wrong in ("seat 3 resigned", "Cy resigned", "resigned", "seat 1 won"):
        with pytest.raises(RecordError, match="names one of the seats"):
            read_record(RESIGNED.replace("seat 2 resigned", wrong))
    with pytest.raises(RecordError, match="The moves give 0-0"):
        read_record(RESIGNED.replace("[Ending", '[Result "0-21"]\n[Ending'))


def test_in_format_1_the_tag_means_nothing():
    text = write_record(finished_match(Rules.named(target=None), 1), {"Ending": "seat 1 resigned"})
    record = read_record(text)
    assert (record.match.forfeit, record.tags) == (None, {"Ending": "seat 1 resigned"})
    with pytest.raises(RecordError, match="The moves finish the match"):
        read_record(text.replace("Cassino 1", "Cassino 2"))
