"""Records with names and everyday words, and records that stop early."""

import random
import re

import pytest

from cassino.display.events import round_events
from cassino.display.viewer import Viewer
from cassino.game.errors import RecordError
from cassino.game.match import Match
from cassino.game.record import read_record, write_record
from cassino.game.rules import Rules
from cassino.text import ENGLISH
from tests.game.test_records import REAL_CARDS, RECORDS, VERSION_1, essence, without
from tests.playing import finished_match, random_rules, seed_of

IN_WORDS = (RECORDS / "in-words.txt").read_text(encoding="utf-8")
HEAD = '[Format "Cassino 1"]\nTable: 2H 5H 7D 8H\n'


def test_a_record_in_everyday_words_is_the_same_match():
    record = read_record(IN_WORDS)
    assert record.match.moves == read_record(REAL_CARDS).match.moves
    assert (record.match.scores, record.tags) == ((4, 10), {"Player1": "Ann", "Player2": "Ben"})


def test_the_names_say_who_dealt():
    tagged = IN_WORDS.replace("[Target", '[Player1 "ben"] [Player2 "Ann"] [Target')
    for text in (tagged, without("Dealer", tagged)):
        assert essence(read_record(text).match) == essence(read_record(REAL_CARDS).match)


def test_a_name_out_of_turn_is_refused():
    with pytest.raises(RecordError, match='not the turn of "Ann"') as refusal:
        read_record(IN_WORDS.replace("Ben: 5♣ takes 5♥\n", ""))
    assert refusal.value.line == 7


@pytest.mark.parametrize("number", range(12))
def test_moves_are_read_as_the_table_tells_them(number):
    match = finished_match(random_rules(random.Random(number)), number)
    viewer = Viewer(0, ["Jo", "Mary Ann", "村 🎴", "Player 4"], ENGLISH, by_name=True)
    told = (
        event["text"]
        for played in range(len(match.rounds))
        for event in round_events(match, played + 1, viewer)
        if event["type"] == "move"
    )
    text = re.sub(
        r"(?m)(?:^ ?\d+\.|\|) \w\w (take|trail|build|raise)[^|\n]*",
        lambda _: "\n" + next(told),
        write_record(match),
    )
    assert read_record(text).match.moves == match.moves


@pytest.mark.parametrize("number", range(30))
def test_a_record_may_stop_anywhere_and_be_written_again(number):
    chance = random.Random(number)
    match = finished_match(random_rules(chance), number)
    lines = write_record(match).splitlines()
    rows = [place for place, line in enumerate(lines) if re.match(r" ?\d+\.", line)]
    text = "\n".join(lines[: chance.choice(rows[1:-1])])
    if not match.rules.draw and number % 3:
        text = without("Hand [234]" if number % 3 == 1 else "Hand|Deal", text + "\n")
    stopped = read_record(text, may_stop=True).match
    assert not stopped.over
    assert (stopped.moves, stopped.seed) == (match.moves[: stopped.ply], b"")
    for seat in range(match.rules.seats):
        assert set(stopped.view(seat).hand) <= set(match.before(stopped.ply).view(seat).hand)
    assert essence(read_record(write_record(stopped, may_stop=True), may_stop=True).match) == essence(stopped)
    with pytest.raises(RecordError, match=r"unfinished|do not settle"):
        read_record(text)


def test_a_finished_record_is_read_the_same_where_it_might_have_stopped():
    assert essence(read_record(VERSION_1, may_stop=True).match) == essence(read_record(VERSION_1).match)
    with pytest.raises(RecordError, match="The moves give 12-23"):
        read_record(VERSION_1.replace("12-23", "23-12"), may_stop=True)


def test_a_round_that_states_its_points_may_not_stop():
    first_round = VERSION_1[: VERSION_1.index("Round 2")]
    assert read_record(first_round, may_stop=True).match.scores == (4, 10)
    with pytest.raises(RecordError, match="stops after 47"):
        read_record(first_round.replace("| JS take JC", ""), may_stop=True)


def test_an_unknown_hand_may_hold_what_its_builds_need_and_no_more():
    built = HEAD + "Hand 2: 6S 7S KS QS\n4C build 6 with 2H | 6S take [6]\nAC build 9 with 8H | KS trail\n"
    assert read_record(built, may_stop=True).match.view(0).hand == ()
    with pytest.raises(RecordError, match="you must still hold"):
        read_record(built + "3C build 10 with 7D", may_stop=True)
    with pytest.raises(RecordError, match="To build 9 you must still hold a 9"):
        read_record(HEAD + "Hand 2: 9C 9D 9H 9S\nAC build 9 with 8H", may_stop=True)


def test_a_dealt_match_is_never_written_before_its_end():
    with pytest.raises(RecordError, match="Only a finished match"):
        write_record(Match(Rules.named(), seed_of(1)), may_stop=True)
