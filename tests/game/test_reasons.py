import pytest

from cassino.display.choices import choose_selection
from cassino.game.legality import why_illegal
from cassino.game.notation import read_move
from cassino.text import ENGLISH
from tests.playing import build, cards, position

BUILDING = position(
    "2C 8D TS KD", "4H 5S 8C KH KS", build(8, "3C 5C", 0), build(6, "2D 4D", 1), build(3, "AC 2H 3H", 1)
)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("KD trail", "You are building 8, so you can't trail."),
        ("TS take 4H [6]", "A build can't be part of a sum."),
        ("TS take [6]", "Only a 6 can take the build of 6."),
        ("TS take 4H 5S", "4 + 5 makes 9, not 10."),
        ("8D take 4H 5S 8C [8]", "4 + 5 makes 9, not 8."),
        ("TS take 5S 5C", "The 5♣ is in a build, and a build stays whole."),
        ("TS take 5S 5S", "The 5♠ is named twice, and a card can be in only one set."),
        ("TS take [9]", "There is no build of 9 on the table."),
        ("TS take", "A take needs at least one card or build from the table."),
        ("8D take 8C", "You are building 8, so you must keep an 8 until you take that build."),
        ("KD take KH KS", "A king takes just one king at a time."),
        ("2C build 7 with 5S", "To build 7 you must still hold a 7 to take it with."),
        ("2C build 11 with 4H 5S", "A build can't be 11: totals go from 1 to 10."),
        ("2C raise 3 to 5", "The build of 3 is multiple, and a multiple build can't be raised."),
        ("2C raise 6 to 10", "Only your card counts in a raise: 6 + 2 makes 8, not 10."),
        ("2C raise 8 to 10 with 4H", "Table cards can join a raise only as whole sets of 10."),
        ("9H trail", "The 9♥ is not in your hand."),
    ],
)
def test_a_refusal_teaches_the_rule(move, why):
    assert str(why_illegal(BUILDING, read_move(move))) == why


def test_a_selection_explains_each_kind_that_is_closed():
    offered = choose_selection(BUILDING, *cards("2C"), cards("5S"), [], ENGLISH)
    assert offered["actions"] == []
    assert offered["why"]["build"] == "To build 7 you must still hold a 7 to take it with."
    assert set(offered["why"]) == {"take", "build", "raise", "trail"}


def test_a_build_that_is_not_there_cannot_be_joined():
    offered = choose_selection(position("3D 8S", "5C"), *cards("3D"), cards("5C"), [8], ENGLISH)
    assert [action["label"] for action in offered["actions"]] == ["Trail"]


@pytest.mark.parametrize(
    ("hand", "loose", "builds", "why"),
    [
        ("3D 9S", "5C", [], "To build 8 you must still hold an 8 to take it with."),
        ("8D 9S", "2C", [], "To build 10 you must still hold a 10 to take it with."),
        ("3D 9S", "4C 7C", [], "To build 7 you must still hold a 7 to take it with."),
        ("3D 8S", "4C 8C", [], "3 + 4 makes 7, not 8."),
        ("5D JS", "6C", [], "A build can't be 11: totals go from 1 to 10."),
        ("2D 9S", "4C", [6], "To build 6 you must still hold a 6 to take it with."),
        ("2D 6S", "3C", [6], "2 + 3 makes 5, not 6."),
        ("2D 9S", "", [6], "To build 8 you must still hold an 8 to take it with."),
        ("5D JS", "", [6], "A build can't be 11: totals go from 1 to 10."),
        ("AD 9S", "2C", [6], "Table cards can join a raise only as whole sets of 7."),
        ("9D 8S", "2C 5C", [], "2 + 5 makes 7, not 9."),
        ("9D 8S", "", [6], "Only a 6 can take the build of 6."),
        ("9D 8S", "3C", [6], "A build can't be part of a sum."),
        ("KD 8S", "5C", [], "A king has no value, so it takes only another king."),
    ],
)
def test_a_selection_that_fails_is_explained_as_what_it_was_meant_to_be(hand, loose, builds, why):
    seen = position(hand, loose, build(6, "2H 4H", 1))
    offered = choose_selection(seen, *cards(hand[:2]), cards(loose), builds, ENGLISH)
    assert offered["why"][offered["meant"]] == why
