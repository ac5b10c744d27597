import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cassino.game.errors import NotationError
from cassino.game.notation import read_move


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("kh TRAIL", "KH trail"),
        ("10d trail", "TD trail"),
        ("10♦ trail", "TD trail"),
        ("10♦\ufe0f take 10 ♠\ufe0f", "TD take TS"),
        ("  8s  take [ 8 ], 5c,3d ", "8S take 3D 5C [8]"),
        ("3d, build 8, with 5♧", "3D build 8 with 5C"),
        ("2C raise [7] to 9", "2C raise 7 to 9"),
        ("8D\tbuild\u00a08", "8D build 8"),
        ("2c Raise 7 To 9 With 5s, 4h", "2C raise 7 to 9 with 4H 5S"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a move"),
        ("KH", "take, build, raise or trail"),
        ("1H trail", '"1H" is not a card'),
        ("KH QH trail", "not one card"),
        ("KH trail 5C", "KH trail"),
        ("3D build with 5C", "3D build 8 with 5C"),
        ("2C raise 9", "2C raise 7 to 9"),
        ("8S take 8", r"a build like \[8\]"),
        ("2C build 9 with [7]", "can't be part of a sum"),
        ("8S take " + "3D " * 500, "too long"),
    ],
)
def test_unreadable_moves_name_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        read_move(typed)


WORDS = st.sampled_from(["8S", "10♦", "take", "build", "raise", "to", "with", "trail", "[8]", "8", "0", ","])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(WORDS | st.text(max_size=3), max_size=7).map(" ".join))
def test_any_text_is_a_move_or_a_notation_error(text):
    try:
        move = read_move(text)
    except NotationError:
        return
    assert read_move(str(move)) == move


def test_a_card_is_formatted_as_its_code():
    card = read_move("TD trail").card
    assert f"{card}|{card:>3}|{card:3}|" == "TD| TD|TD |"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("10♦ takes 2♥+8♥", "TD take 2H 8H"),
        ("10d took the 2h and the 8h.", "TD take 2H 8H"),
        ("10♦ captures (2♥ + 8♥ = 10) & 10♠, sweep!", "TD take 2H 8H TS"),
        ("plays 10♦ and takes 2♥ 8♥ for a sweep", "TD take 2H 8H"),
        ("ten of diamonds takes the two of hearts plus 8 hearts", "TD take 2H 8H"),
        ("takes 2♥ + 8♥ and the build of 10 with 10♦", "TD take 2H 8H [10]"),
        ("9C takes the build", "9C take [9]"),
        ("9C takes the build and 9S", "9C take 9S [9]"),
        ("9C takes the build and 9 ♠", "9C take 9S [9]"),
        ("9C takes the build of 9s", "9C take [9]"),
        ("9C takes the 9-build", "9C take [9]"),
        ("4♣ trails", "4C trail"),
        ("discards 4♣", "4C trail"),
        ("5♦ builds 10 with A♣+4♣", "5D build 10 with AC 4C"),
        ("5♦ built a 10 (A♣+4♣)", "5D build 10 with AC 4C"),
        ("5♦ builds on A♣ and 4♣ to make 10", "5D build 10 with AC 4C"),
        ("5♦ builds 5s with 5♠", "5D build 5 with 5S"),
        ("builds 10 with 5♦, A♣ and 4♣", "5D build 10 with AC 4C"),
        ("7♠ adds to the build of 7", "7S build 7"),
        ("3♠ raises 2 to 5", "3S raise 2 to 5"),
        ("3♠ raises the build to 5", "3S raise 2 to 5"),
        ("3♠ raised from 2 to 5 with 4♥+A♦", "3S raise 2 to 5 with AD 4H"),
    ],
)
def test_moves_are_read_as_people_say_them(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize("typed", ["4D builds 4S", "takes 2H 8H", "trails", "plays 4C", "builds 8"])
def test_what_might_mean_two_things_is_refused(typed):
    with pytest.raises(NotationError, match="is not a move"):
        read_move(typed)
