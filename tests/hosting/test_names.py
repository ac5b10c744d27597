import pytest

from cassino.game.match import Match
from cassino.game.record import Record
from cassino.game.rules import Rules
from cassino.hosting.matches.seat_names import recorded_names
from cassino.hosting.people.generated_names import all_generated
from cassino.hosting.people.names import choose_name, read_name
from cassino.hosting.people.shown_names import BadNameError, seated_name, shown_name
from cassino.text import ENGLISH

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
REAL = {
    "one letter": "x",
    "markup": "<b>&amp; {{ 1 }}",
    "Persian": "علی\u200cپور",
    "Hebrew with points": "שָׁלוֹם",
    "Hindi": "लक्ष्मी",
    "Sinhala": "ශ්\u200dරී",
    "Malayalam chillu": "മോഹന്\u200d",
    "Bengali": "র\u200d্যাব",
    "Burmese": "ကျော်မြွှော်",
    "Tibetan": "བསྒྲུབས",
    "Thai": "น้ำผึ้ง",
    "Mongolian": "ᠨᠠᠷ\u180eᠠ",
    "kanji variant": "葛\U000e0100城",
    "Vietnamese": "Nguyễn",
    "24 families": FAMILY * 24,
    "24 flags": "🇳🇿" * 24,
    "kiss": "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿",
    "rainbow flag": "🏳\ufe0f\u200d🌈",
    "Wales": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "keycap": "1\ufe0f\u20e3",
}
UNSEEN = "\0\t\n\x1b\x7f\x85\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200c\u200d\u200e\u2028\u202e\u2060"
UNSEEN += "\u2066\u2800\u3164\ud800\ue000\ufe0f\ufeff\uffa0\uffff\U0001d159\U000e0041\U000e0100"


@pytest.mark.parametrize("name", REAL.values(), ids=REAL)
def test_real_names_are_kept_as_they_are(name):
    assert len(read_name(name)) == len(name)
    assert sorted(read_name(name)) == sorted(name)


def test_spaces_are_tidied_and_accents_composed():
    assert read_name("  Rene\u0301e \xa0 B\u3000") == "Renée B"


@pytest.mark.parametrize("unseen", UNSEEN, ids=lambda unseen: f"{ord(unseen):04X}")
def test_what_cannot_be_seen_is_refused_wherever_it_is(unseen):
    for name in (unseen, f"{unseen}ab", f"a{unseen}b", f"ab{unseen}"):
        with pytest.raises(BadNameError, match=f"invisible or control.*{ord(unseen):04X}"):
            read_name(name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank"),
        (" \u3000\xa0", "blank"),
        ("x" * 25, "at most 24 characters, and that has 25"),
        (FAMILY * 25, "that has 25"),
        pytest.param("x" + "\u0301\u0323" * 50_000, "at most 24", id="huge"),
        ("علی\u200c\u200cپور", "invisible"),
        ("\u0301", "letter to sit on"),
        ("a \u0301", "letter to sit on"),
        ("x\u0300\u0301\u0302\u0303", "piles"),
        ("ก" + "\u0e49" * 3, "piles"),
        ("\u200d".join("👩" * 20), "piles"),
    ],
)
def test_a_refusal_names_its_cause(name, cause):
    with pytest.raises(BadNameError, match=cause):
        read_name(name)


def test_the_longest_generated_name_could_be_chosen():
    longest = max(all_generated(ENGLISH), key=len)
    assert read_name(longest) == longest


LABELS = ["You", "YOU!", "y o u", "Y0u", "Computer", "computer 2", "Cornputer", "Compúter 🤖"]
LABELS += [
    "\u0423\u043eu",
    "\u0421\u041e\u041c\u0420U\u0422\u0415R",
    "\uff39\uff4f\uff55",
    "\u028f\u1d0f\u1d1c",
]


@pytest.mark.parametrize("name", LABELS, ids=ascii)
def test_the_tables_own_names_cannot_be_chosen(name):
    with pytest.raises(BadNameError, match="other seats"):
        choose_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "The computer",
        "Player 1",
        "PIayer",
        "Seat 3",
        "A player",
        "A former player",
        "Free seat",
        "You & Computer",
        "Nobody",
        "Youyou",
    ],
)
def test_other_names_of_seats_can_be_chosen_and_are_marked_only_among_seats(name):
    assert choose_name(name) == shown_name(name, hidden=False) == name
    assert str(seated_name(name, hidden=False)) == f"Guest “{name}”"
    assert str(seated_name(name, hidden=True)) == "A player"


def test_names_that_only_contain_those_can():
    for name in (
        "Young",
        "Youssef",
        "Computer Club",
        "Seaton",
        "Piano player",
        "You Ming",
        "7",
        *REAL.values(),
    ):
        assert choose_name(name) == read_name(name)


def test_a_records_names_are_told_from_the_tables_own():
    match = Match(Rules.named("classic", seats=4), bytes(32))
    tags = {"Player1": "You", "Player2": "Computer", "Player3": "Player 2", "Computer4": "easy"}
    assert list(map(str, recorded_names(Record(match, tags)))) == [
        "Seat 1 “You”",
        "Seat 2 “Computer”",
        "Player 2",
        "Gull",
    ]


@pytest.mark.parametrize("name", ["Egret", "egret!", "\u0415gret", "HER0N"], ids=ascii)
def test_a_records_person_is_told_from_its_birds(name):
    match = Match(Rules.named("classic", seats=4), bytes(32))
    tags = {"Player1": name, "Player2": "Osprey", "Computer3": "medium", "Computer4": "medium"}
    names = list(map(str, recorded_names(Record(match, tags))))
    assert names == [f"Seat 1 “{name}”", "Osprey", "Heron", "Egret"]
