"""The puzzles' claims, held to a plain minimax over every legal move that uses none of the solver."""

import re
from dataclasses import replace

import pytest

from cassino.coach.lessons.lesson import WrongMoveError
from cassino.coach.puzzles.finder import find_puzzle
from cassino.coach.puzzles.grades import graded_puzzle
from cassino.coach.puzzles.kinds import KINDS
from cassino.coach.puzzles.solving import Solving
from cassino.coach.set_position import COMPUTER, PLAYER, Playout
from cassino.game.engine.board import Board
from cassino.game.engine.move_stack import MoveStack
from cassino.game.notation import read_move
from cassino.game.position import position_on
from cassino.players.greedy import greedy
from cassino.players.search.ending import Ending
from cassino.players.worth import move_worth

SAMPLE = [(name, rules) for rules in KINDS for name in ("1", "2", "3", "5", "2030-01-01")]


def margins(rules, board):
    """The player's final margin after each legal move."""
    found = {}
    for move in position_on(board, rules, board.turn).legal_moves():
        after = Board(board.rulebook)
        after.copy_from(board)
        after.play(*move.packed)
        if after.over():
            found[move] = after.points(PLAYER) - after.points(COMPUTER)
        else:
            found[move] = (max if after.turn == PLAYER else min)(margins(rules, after).values())
    return found


def margins_in(played):
    return margins(played.rules, played.board)


def without_idle_suits(move, rules):
    idle = {"classic": r"(?!TD)(\w)[CDH]\b", "escoba": r"(\w)[CHS]\b"}.get(rules)
    return re.sub(idle, r"\1", str(move)) if idle else str(move)


def margin_in(sentence):
    own, other = re.search(r"(\d+)–(\d+)", sentence).groups()
    return int(own) - int(other)


@pytest.mark.parametrize(("name", "rules"), SAMPLE)
def test_one_move_wins_greedy_misses_it_and_the_defence_is_perfect(name, rules):
    start = find_puzzle(name, rules)
    solving = Solving(start)
    played = solving.playout.round
    view = played.view(PLAYER)
    seen = {*view.hand, *view.table}
    seen.update(card for group in (*view.piles, *view.builds) for card in group.cards)
    assert set(view.rules.family.pack) - seen == set(played.view(COMPUTER).hand)

    truth = margins_in(played)
    winners = [move for move, margin in truth.items() if margin > 0]
    assert len({without_idle_suits(move, rules) for move in winners}) == 1
    grabbed = greedy(view, 0)
    ties = [m for m in truth if (m.kind, move_worth(view, m)) == (grabbed.kind, move_worth(view, grabbed))]
    assert not set(ties) & set(winners)

    made = []
    while not solving.finished:
        for move, margin in truth.items():
            if margin > 0:
                Solving(start, [*made, move])
                continue
            with pytest.raises(WrongMoveError, match="loses" if margin else "only draws") as refusal:
                solving.play(move)
            assert margin_in(str(refusal.value)) == margin
        move, words = solving.answer()
        best = max(truth.values())
        assert truth[move] == margin_in(str(words)) == best
        solving.play(move)
        made.append(move)
        if not solving.finished:
            truth = margins_in(played)
            assert max(truth.values()) == best
    assert margin_in(str(solving.words())) == played.points[PLAYER] - played.points[COMPUTER] == best


@pytest.mark.parametrize(("rules", "fewest"), [("scopa", 3), ("escoba", 4)])
def test_with_three_cards_a_puzzle_takes_two_right_moves(rules, fewest):
    for name in "123":
        solving = Solving(find_puzzle(name, rules))
        for choices in (fewest, 2):
            truth = {
                without_idle_suits(m, rules): lead for m, lead in margins_in(solving.playout.round).items()
            }
            assert len(truth) >= choices
            assert sum(lead > 0 for lead in truth.values()) == 1
            solving.play(solving.answer()[0])


def test_a_solver_that_leaves_moves_out_is_not_believed():
    class Blinkered:
        moves = MoveStack(1, 1, 1, True)

        def solve(self, board):
            self.moves.cut = True
            return 0

    start = find_puzzle("1")
    played = Solving(start, [Solving(start).answer()[0]]).playout.round
    ending = replace(Ending.of(played), solver=Blinkered())
    assert ending.margin() == 1000 * max(margins_in(played).values())


def test_a_shared_link_keeps_its_puzzle():
    view = Playout(find_puzzle("4")).round.view(PLAYER)
    assert (str(view.hand), str(view.table)) == ("(AD, AS, 6D, 8C)", "(2S, 5S, 7C, TH)")
    assert Solving(find_puzzle("4")).answer()[0] == read_move("AS build 8 with 2S 5S")


def test_a_puzzle_keeps_its_grade():
    """Results are stored with their grades, so these may not drift."""
    assert [graded_puzzle(str(number)).grade for number in range(1, 7)] == [
        "hard",
        "medium",
        "hard",
        "easy",
        "easy",
        "easy",
    ]


@pytest.mark.parametrize(
    ("rules", "name", "hand", "table", "answer", "grade"),
    [
        ("scopa", "1", "(6H, JH, QD)", "(3S, 4C, 6D)", "6H take 6D", "easy"),
        ("scopa", "2", "(2D, 6D, 7H)", "(AC, 5C, 7C, KD)", "2D trail", "hard"),
        ("escoba", "2", "(5C, 6H, 7S)", "(2H, KC, KD)", "7S trail", "easy"),
        ("escoba", "5", "(AD, 4C, QD)", "(4D, 6D, 6H)", "AD trail", "medium"),
    ],
)
def test_each_games_links_keep_their_puzzles_and_grades(rules, name, hand, table, answer, grade):
    puzzle = graded_puzzle(name, rules)
    view = Playout(puzzle.start).round.view(PLAYER)
    assert (str(view.hand), str(view.table), puzzle.grade) == (hand, table, grade)
    assert Solving(puzzle.start).answer()[0] == read_move(answer)
