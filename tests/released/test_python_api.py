import doctest
import re
from pathlib import Path

import pytest

import cassino
from cassino.pettingzoo import env

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual_run(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert outcome.attempted > 5
    assert outcome.failed == 0


def test_the_manual_lists_every_public_name():
    manual = (ROOT / "docs/python.md").read_text()
    assert [name for name in cassino.__all__ if f"`{name}" not in manual] == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cassino.new_match("poker"), "no rule set"),
        (lambda: cassino.new_match(seed=b"short"), "32 bytes"),
        (lambda: cassino.new_match().view(2), "no seat 2"),
        (lambda: cassino.new_match().view(None), "no seat None"),
        (lambda: cassino.new_match().play(None), "not NoneType"),
        (lambda: cassino.computer_move(cassino.new_match()), "only a view"),
        (lambda: cassino.computer_move(cassino.new_match().view(1)), "not seat 1's turn"),
        (lambda: cassino.computer_move(cassino.new_match().view(0), "expert"), "easy.*medium.*hard"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(cassino.CassinoError, match=cause):
        call()


def test_every_released_name_is_there():
    names = """Build Card CassinoError IllegalMoveError Match Move NotationError Pile Record RecordError Rules
    TooManyMovesError View computer_move new_match read_record write_record"""
    assert set(names.split()) <= set(cassino.__all__) & set(dir(cassino))
    for kind in ("NotationError", "IllegalMoveError", "RecordError", "TooManyMovesError"):
        assert issubclass(getattr(cassino, kind), cassino.CassinoError)
    assert issubclass(cassino.CassinoError, ValueError)


def test_every_released_attribute_means_what_it_did():
    def written(cards):
        return " ".join(f"{card}" for card in cards)

    match = cassino.new_match(rules=cassino.Rules.named("classic", target=11), seed=bytes(range(32)))
    match.play("10♦ take 8h, 2h")
    match.play("AC trail")
    match.play("6D trail")
    match.play("JD trail")
    assert (match.turn, match.over, match.ply, match.scores, match.winners) == (0, False, 4, (0, 0), ())

    view = match.view(seat=0)
    assert (view.rules, view.seat, view.turn, view.dealer, view.deals_left) == (match.rules, 0, 0, 1, 5)
    assert (view.hand_sizes, view.scores, list(view.moves)) == ((2, 2), (0, 0), list(match.moves))
    cards = [view.hand, view.table, view.opening, *view.hands, view.piles[0].cards]
    assert list(map(written, cards)) == ["4C 8D", "AC 5H 6D 7D JD", "2H 5H 7D 8H", "4C 6D 8D TD", "2H 8H TD"]
    assert (type(view), type(view.piles[0]), view.piles[0].sweeps) == (cassino.View, cassino.Pile, 0)

    take = match.moves[0]
    assert (str(take), take.kind, written(take.loose)) == ("TD take 2H 8H", "take", "2H 8H")
    assert (take.builds, take.total, type(take), type(take.card)) == ((), 0, cassino.Move, cassino.Card)
    assert (take.card.rank, take.card.suit, take.card.label) == ("T", "D", "10♦")
    rules = match.rules
    assert (rules.name, rules.seats, rules.target, rules.sweeps, rules.royal) == (
        "classic",
        2,
        11,
        "scored",
        False,
    )
    assert (rules.side_of(1), rules.value(take.card), rules.points(take.card)) == (1, 10, 2)
    assert cassino.computer_move(view, level="hard", seed=1) in view.legal_moves()


def test_a_build():
    match = cassino.new_match(seed=bytes(range(32)))
    match.play("6D build 8 with 2H")
    (build,) = match.view(1).builds
    assert (type(build), build.total, build.multiple, tuple(build.owners)) == (cassino.Build, 8, False, (0,))
    assert (list(map(str, build.cards)), match.moves[0].kind, match.moves[0].total) == (
        ["2H", "6D"],
        "build",
        8,
    )


def test_the_pettingzoo_environment():
    game = env(rules="classic", render_mode=None)
    game.reset(seed=1)
    assert list(game.agents) == ["player_0", "player_1"]
    seen = game.last()[0]
    assert (len(seen["observation"]), len(seen["action_mask"])) == (563, 82)
    hand = [card for card in range(52) if seen["observation"][card]]
    assert [action for action in range(82) if seen["action_mask"][action]] == hand
    game.step(hand[0])
    game.step(66)
    assert game.agent_selection == "player_1"
