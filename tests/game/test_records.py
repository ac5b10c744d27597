"""Records: written then read, saved in other ways, typed by hand, and broken."""

import random
import re
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cassino.game.errors import RecordError
from cassino.game.match import Match
from cassino.game.record import MAX_BYTES, read_record, write_record
from cassino.game.record.tags import SETTINGS
from cassino.game.rules import Rules
from cassino.game.shuffle import seed_hash
from tests.playing import finished_match, random_rules, seed_of

RECORDS = Path(__file__).parents[1] / "records"
VERSION_1 = (RECORDS / "version-1.txt").read_text(encoding="utf-8")
REAL_CARDS = (RECORDS / "real-cards.txt").read_text(encoding="utf-8")
ONE_ROUND = finished_match(Rules.named(target=None), 1)


def essence(match):
    return match.rules, match.seed, [(each.dealer, each.dealing, each.moves) for each in match.rounds]


def without(labels, text):
    return re.sub(rf"(?m)^\[?({labels})\b.*\n", "", text)


@pytest.mark.parametrize("number", range(60))
def test_writing_then_reading_is_the_identity(number):
    match = finished_match(random_rules(random.Random(number)), number)
    text = write_record(match, {"Player1": "Ann", "Site": "Home"})
    record = read_record(text.encode())
    assert essence(record.match) == essence(match)
    assert (record.tags, record.seed_hash) == ({"Player1": "Ann", "Site": "Home"}, seed_hash(match.seed))
    assert write_record(record.match, record.tags) == text
    if not match.rules.draw and not match.rules.count_out:
        bare = without("Hand|Deal|Dealer|Points|Result", text)
        assert essence(read_record(bare).match) == essence(match)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text() | st.text('"\\[]{}#;/|“” \n\r\u2028\ufeffa'))
def test_any_name_survives(name):
    assert read_record(write_record(ONE_ROUND, {"Player2": name}).encode()).tags == {"Player2": name}


def test_every_rule_has_a_tag_that_is_written_only_when_it_differs():
    assert {"name", *SETTINGS.values()} == {field.name for field in fields(Rules)}
    text = write_record(finished_match(Rules.named("twenty-one", spade=True), 1))
    assert re.findall(r"(?m)^\[(\w+)", text) == ["Format", "Rules", "Spade", "Result", "SeedHash", "Seed"]


def test_a_version_1_record_still_opens_and_is_written_alike():
    record = read_record(VERSION_1)
    assert (record.match.scores, record.match.ply, record.tags["Player1"]) == (
        (12, 23),
        144,
        'Zoë "Ace" [#1]',
    )
    assert write_record(record.match, record.tags) == VERSION_1


def test_a_game_with_real_cards_needs_only_its_table_and_moves():
    match = read_record(REAL_CARDS).match
    assert (match.scores, match.rounds[0].dealer, match.seed) == ((10, 4), 0, b"")
    assert str(match.rounds[0].dealing.deals[0][1]) == "(4C, 6D, 8D, TD)"
    assert essence(read_record(write_record(match)).match) == essence(match)


def test_hands_that_the_moves_do_not_settle_are_asked_for():
    drawn = write_record(finished_match(Rules.named(draw=True), 1))
    with pytest.raises(RecordError, match='needs a line "Hand 1:"'):
        read_record(without("Hand", drawn))
    with pytest.raises(RecordError, match='Seat 2 drew 20 cards: list them in order after "Draws 2:"'):
        read_record(without("Draws 2", drawn))


def test_a_counted_out_game_needs_only_the_hands_of_its_last_deal():
    match = finished_match(Rules.named(count_out=True, target=11), 1)
    played, _, rest = re.fullmatch(
        r"(?s)(.*)(\nDeal \d)(\n(?:(?!Deal).)*\d\. [^\n]*).*", write_record(match)
    ).groups()
    with pytest.raises(RecordError, match="do not settle"):
        read_record(without("Hand", played + rest))
    typed = read_record(without("Hand|Deal|Seed|SeedHash", played) + rest).match
    assert (typed.moves, typed.scores) == (match.moves, match.scores)
    assert essence(read_record(write_record(typed)).match) == essence(typed)


SAVINGS = {
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"]
    },
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines and indents": lambda text: text.replace("\n", " \n\n\t"),
    "upper case": str.upper,
    "lower case": str.lower,
    "suit signs": lambda text: text.replace("TD", "10♦️").replace("2S", "2♠"),
    "a title": lambda text: "[My best game]\nRound 1 was { close\n" + text,
    "comments": lambda text: text.replace("\n", " # 8S trail\n; so\n// so\n{ and\n[so on] }\n"),
    "comments between moves": lambda text: text.replace("|", "{ why? # } |"),
    "a move a line": lambda text: text.replace("|", "\n"),
    "curly quotes": lambda text: text.replace('"classic"', "“classic”"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_record_is_read_as_people_save_it(saving):
    record, original = read_record(SAVINGS[saving](VERSION_1)), read_record(VERSION_1)
    assert essence(record.match) == essence(original.match)
    assert record.tags["Player1"].lower() == original.tags["Player1"].lower()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('Cassino 1"]', 'Cassino 3"]\n[New syntax', 1, "in format 3, and this release reads none after"),
        ('[Format "Cassino 1"]', "", None, "not a Cassino record"),
        ('"medium"]', '"medium"', 4, "is not a tag"),
        ('[Engine "1"]', '[date "1"]', 5, "Date is given twice"),
        ('[Engine "1"]', '[Sweep "unscored"]', 5, "Did you mean Sweeps?"),
        ('[Engine "1"]', '[Royal "maybe"]', 5, 'Royal is "yes" or "no"'),
        ('[Engine "1"]', '[Partners "yes"]', 5, "Partnerships need four seats"),
        ("classic", "poker", 6, "no rule set called"),
        ("12-23", "23-12", 7, "The moves give 12-23"),
        ('"0001', '"01', 9, "64 hexadecimal digits"),
        ("Dealer: 2", "Dealer: 3", 12, "numbered 1 to 2"),
        ("Table: 2H 5H 7D 8H", "", 11, "needs its opening cards"),
        ("Hand 1: 4C 6D", "Hand 1: 4C", 16, "4 cards here, not 3"),
        ("Hand 1: 4C", "Hand 1: 2H", 16, "2♥ is in this round already, on line 13"),
        ("5C take 5H", "5C take 7D", 18, 'Seat 2 can\'t play "5C take 7D"'),
        ("5C take 5H", "5X take 5H", 18, '"5X" is not a card'),
        ("5C take 5H", "{", 18, "never closed"),
        ("| JD trail", "", 23, "Deal 2 comes after 8 moves of the round, not 7"),
        ("| JS take JC", "", 61, "stops after 47 of its 48 moves"),
        ("Points: 4-10", "Points: 5-9", 63, "The moves give 4-10"),
        ("Round 2", "Round 3", 65, "Round 2 comes next"),
        ("Dealer: 1", "Dealer: 2", 66, "passes to seat 1"),
        ('[Engine "1"]', '[Target "none"]', 65, "over after round 1"),
        ('[Engine "1"]', '[Target "50"]', 169, "before the match to 50 is won"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(RecordError, match=re.escape(cause)) as refusal:
        read_record(VERSION_1.replace(old, new, 1))
    assert refusal.value.line == line


def test_a_mangled_record_is_read_or_refused_and_nothing_else():
    chance, refused = random.Random(1), 0
    for number in range(300):
        if number % 10 == 0:
            text = write_record(finished_match(random_rules(chance), number))
        lines = text.splitlines()
        place = chance.randrange(len(lines))
        lines[place] = chance.choice(
            ["", chance.choice(lines), lines[place][:-3], lines[place].replace("1", "9")]
        )
        try:
            assert read_record("\n".join(lines)).match.over
        except RecordError:
            refused += 1
    assert refused > 100


def test_over_a_megabyte_is_refused():
    padded = VERSION_1.encode().ljust(MAX_BYTES)
    assert read_record(padded).match.over
    for larger in (padded + b" ", padded.decode() + " "):
        with pytest.raises(RecordError, match="over 1 MB"):
            read_record(larger)


def test_what_could_not_be_read_back_is_not_written():
    with pytest.raises(RecordError, match="Only a finished match"):
        write_record(Match(Rules.named(), seed_of(1)))
    for tags in ({"seed": "0"}, {"My tag": ""}, {"Copied": "49"}, {"Site": "", "site": ""}):
        with pytest.raises(RecordError):
            write_record(ONE_ROUND, tags)
