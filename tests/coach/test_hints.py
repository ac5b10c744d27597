"""Every claim that a hint can make, checked against the true cards and by brute force."""

import json
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

from cassino.coach.hints import claims
from cassino.coach.hints.contrasts.contrast import Contrast
from cassino.coach.hints.hint import explain, hint
from cassino.coach.hints.phrases import short_name
from cassino.coach.reviews.judging import QUICK
from cassino.game.cards import codes
from cassino.game.errors import CassinoError
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.position import Position
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from cassino.players.levels import HARD, LEVELS
from cassino.players.search.analysis import Analysis
from tests.coach.perfect_play import after, perfect
from tests.game import brute_force, referee
from tests.playing import RELATIVES, random_play, random_rules, seed_of


def legal_moves(position):
    """By the slow rules."""
    if position.rules.name not in RELATIVES:
        return brute_force.legal_moves(position)
    return list(
        map(read_move, referee.legal_moves(position.rules, codes(position.hand), codes(position.table)))
    )


def unseen_in(view):
    seen = {*view.hand, *view.table, *(card for stack in (*view.builds, *view.piles) for card in stack.cards)}
    return [card for card in view.rules.family.pack if card not in seen]


def among(rules, majority):
    kinds = {"cards": "A23456789TJQK", "sevens": "7", "spades": "S", "coins": "D"}
    return {card for card in rules.family.pack if set(str(card)) & set(kinds[majority])}


def left_by(played, move):
    """The table after a move, as a seat that owns nothing would find it."""
    board = after(played, move).position()
    builds = tuple(replace(build, owners=()) for build in board.builds)
    return Position(played.rules, board.seat, (), board.table, builds)


def takers_of(played, move):
    left, unseen = left_by(played, move), unseen_in(played.view(played.turn))
    return {
        card
        for card in unseen
        for take in replace(left, hand=(card,)).legal_moves()
        if move.card in take.loose or move.total in take.builds
    }


def check_safe_build(claim, played, move, view):
    left, unseen = left_by(played, move), unseen_in(view)
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    hands = [played.view(seat).hand for seat in others]
    imagined = combinations(unseen, min(2, max(view.hand_sizes[seat] for seat in others)))
    hands += {tuple(card.rank for card in hand): hand for hand in imagined}.values()
    assert claim.total == move.total
    for hand in hands:
        for reply in replace(left, hand=hand).legal_moves():
            assert claim.total not in (*reply.builds, reply.total)


def check_takers(claim, played, move, view):
    assert (claim.takers, claim.unseen) == (len(takers_of(played, move)), len(unseen_in(view)))


def check_unlikely(claim, played, move, view):
    side, takers, unseen = view.rules.side_of, takers_of(played, move), unseen_in(view)
    held = sum(
        len(played.view(seat).hand) for seat in range(view.rules.seats) if side(seat) != side(view.seat)
    )
    misses = Fraction(1)
    for dealt in range(held):
        misses *= Fraction(len(unseen) - len(takers) - dealt, len(unseen) - dealt)
    assert claim.chance == float(1 - misses) < 0.5
    assert all(build.owners == (view.seat,) for build in view.builds)


def check_haul(claim, played, move, view):
    built = [card for build in view.builds if build.total in move.builds for card in build.cards]
    won = sorted([move.card, *move.loose, *built])
    assert claim.cards == len(won)
    assert list(claim.scoring) == [str(card) for card in won if view.rules.points(card)]
    cleared = move.loose == view.table and len(move.builds) == len(view.builds)
    side = view.rules.side_of(view.seat)
    counted = after(played, move).pile(side).sweeps > view.piles[side].sweeps
    assert claim.sweep == (cleared and counted and view.rules.sweeps != "unscored")


def check_race(claim, played, move, view):
    piles = [set(pile.cards) for pile in view.piles]
    own = piles.pop(view.rules.side_of(view.seat)) | {move.card, *move.loose}
    own.update(card for build in view.builds if build.total in move.builds for card in build.cards)
    race = among(view.rules, claim.majority)
    assert (claim.own, claim.other) == (len(own & race), max(len(pile & race) for pile in piles))
    assert 2 * max(claim.own, claim.other) <= len(race)


def check_clinches(claim, played, move, view):
    then = after(played, move)
    for majority in claim.majorities:
        race = among(view.rules, majority)
        piles = [len(race.intersection(pile.cards)) for pile in then.view(0).piles]
        untaken = len(race) - sum(piles)
        assert piles.pop(view.rules.side_of(view.seat)) > max(piles) + untaken


def check_only_move(claim, played, move, view):
    assert legal_moves(view) == [move]


def check_nothing_to_take(claim, played, move, view):
    assert all(legal.kind != "take" for legal in legal_moves(view))


def check_solved(claim, played, move, view):
    assert (claim.result, claim.lead) == perfect(played, move)


def check_throws(claim, played, move, view):
    result, _ = perfect(played, move)
    assert perfect(played, read_move(claim.rival))[0] < result
    assert claim.was_won == (result == 1)


def check_edge(claim, played, move, view):
    assert claim.points == perfect(played, move)[1] - perfect(played, read_move(claim.rival))[1] > 0


CHECKS = {
    claims.SafeBuild: check_safe_build,
    claims.Takers: check_takers,
    claims.Unlikely: check_unlikely,
    claims.Haul: check_haul,
    claims.Race: check_race,
    claims.Clinches: check_clinches,
    claims.OnlyMove: check_only_move,
    claims.NothingToTake: check_nothing_to_take,
    claims.Solved: check_solved,
    claims.Throws: check_throws,
    claims.Edge: check_edge,
}


def explained(played, chance):
    """Hints for some of a position's moves, good or bad, since any might be the search's choice."""
    view = played.view(played.turn)
    moves = candidates(view)
    if view.rules.seats == 2 and not view.deals_left and sum(view.hand_sizes) <= 5:
        analysis = HARD.analyse(view, 0, moves[0])
        return [explain(view, analysis.best, analysis, rival) for rival in moves[:3]]
    builds = [move for move in moves if move.total]
    return [
        explain(view, move, Analysis({}, exact=False), move) for move in {chance.choice(moves), *builds[:2]}
    ]


def test_every_claim_is_true_under_any_rules():
    checked = Counter()
    for number in range(30):
        chance = random.Random(number)
        for match in random_play(random_rules(chance), number):
            played = match.rounds[-1]
            if match.over or played.board.table.bit_count() > 7:
                continue
            if played.deals_left and chance.random() < 0.75:  # The rarer claims come in the last deal.
                continue
            for made in explained(played, chance):
                for claim in made.claims:
                    CHECKS[type(claim)](claim, played, made.move, played.view(played.turn))
                    stored = claims.Claim.from_stored(json.loads(json.dumps(claim.to_stored())))
                    assert str(stored.words(played.view(played.turn))) in str(made.why)
                    checked[type(claim)] += 1
    assert set(checked) == set(CHECKS)
    assert checked[claims.SafeBuild] > 15


def test_a_build_that_a_sum_could_take_is_not_called_safe():
    checked = 0
    for number in range(120, 180):
        for match in random_play(Rules.named(target=None, builds_in_sums=True), number):
            if match.over or match.ply < 36:
                continue
            view = match.view(match.turn)
            for move in (move for move in candidates(view) if move.total and len(view.table) < 8):
                claim = explain(view, move, Analysis({}, exact=False), move).claims[0]
                if isinstance(claim, claims.SafeBuild):
                    check_safe_build(claim, match.rounds[-1], move, view)
                    checked += 1
    assert checked > 10


def test_a_hint_is_hards_move_in_one_sentence():
    match = Match(Rules.named(target=None), seed_of(3))
    for _ in range(4):
        view = match.view(match.turn)
        given = hint(view, 7)
        assert given.move == LEVELS["hard"].choose(view, 7)
        assert str(given.why).startswith(given.move.kind.capitalize())
        assert str(given.why).endswith(".")
        assert ". " not in str(given.why)
        match.play(given.move)


def test_a_hint_says_why_its_move_beats_the_tempting_one():
    hints, match = [], Match(Rules.named(target=None), seed_of(3))
    while not match.over:
        view = match.view(match.turn)
        hints.append((view, given := hint(view, 0, QUICK)))
        match.play(given.move)
    compared = [(view, given) for view, given in hints if isinstance(given.claims[0], Contrast)]
    assert any("this move" in str(given.why) for _, given in compared)
    for view, given in compared:
        assert given.claims[0].better == str(given.move) != given.claims[0].played
        assert f"{short_name(view, given.move)} " not in str(given.why)  # It has just been named.


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(CassinoError, match="your turn"):
        hint(Match(Rules.named(), seed_of(3)).view(1), 0)
