"""In Cassino's relatives too every claim is true, and is told in the game's own terms."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from cassino.coach.analysis.address import read_address
from cassino.coach.analysis.study import Study
from cassino.coach.hints import claims, notes
from cassino.coach.hints.contrasts import collecting, contrast, totals
from cassino.coach.reviews.judging import judge, weigh
from cassino.coach.themes import THEMES, habit_of
from cassino.coach.units import unit_of
from cassino.game.cards import CARD_BY_CODE
from cassino.game.count import line_points
from cassino.game.families import FAMILIES
from cassino.game.notation import read_move
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from tests.coach import test_hints, test_reasons
from tests.coach.perfect_play import after
from tests.coach.test_hints import legal_moves, unseen_in
from tests.coach.test_reasons import named, tenths_in_other_deals
from tests.playing import finished_match, random_play

RULE_SETS = [
    Rules.named("scopa", target=None),
    Rules.named("escoba", target=None),
    Rules.named("scopa", target=None, napola=True, ace_takes_all=True, re_bello=True),
    Rules.named("escoba", target=None, setenta=True, seats=3),
    Rules.named("finnish", target=None),
    Rules.named("swedish", target=None),
]
WORTH = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12, "J": 10, "Q": 10, "K": 10}


def foreign_words(rules, words):
    others = {str(family.sweep_name) for family in FAMILIES.values()} - {
        str(rules.family.sweep_name),
        "sweep",
    }
    unsaid = ["build", "rais", "a sweep", *others]
    if rules.must_take:
        unsaid += ["spade", "casino", "jack", "queen", r"\bking"]
    return re.findall("|".join(unsaid), str(words), re.IGNORECASE)


def is_sweep(position, card):
    """Whether the card clears the table by adding up, as an ace that takes all does not."""
    return bool(position.table) and sum(map(position.rules.value, position.table)) in position.rules.takes_as(
        card
    )


def sweepers(outcome):
    return {card for card in unseen_in(outcome.view) if is_sweep(outcome.left, card)}


def leaves_total(claim, played, better):
    assert named(claim.takers) == sweepers(played)
    assert claim.otherwise == len(sweepers(better)) < len(claim.takers)
    total = sum(map(played.view.rules.value, played.left.table))
    assert f"leaves a total of {total}," in str(claim.words(played.view))
    assert played.takes()[bool(played.won)][3]


def sets_up_sweep(claim, played, better):
    def giving(outcome):
        found = {}
        for card in unseen_in(outcome.view):
            theirs = replace(outcome.left, hand=(card,))
            ends = map(theirs.after, legal_moves(theirs))
            able = [{own for own in outcome.left.hand if is_sweep(end, own)} for end in ends]
            if all(able):
                found[card] = set().union(*able)
        return found

    replies = giving(better)
    assert (named(claim.replies), named(claim.cards)) == (set(replies), set().union(*replies.values()))
    assert claim.forced == all(map(better.hauls, replies))
    assert claim.otherwise == len(giving(played)) < len(replies)


def cornered(claim, played, better):
    ply = played.view.rules.seats

    def swept(trace):
        return any(take.ply == ply + 1 and take.sweep for take in trace.takes)

    assert (played.left.hand, better.left.hand) == ((better.move.card,), (played.move.card,))
    lost = tenths_in_other_deals(
        played, lambda trace: swept(trace) and bool(trace.move(ply).loose) == claim.takes
    )
    assert lost == pytest.approx(claim.tenths, abs=3)
    assert tenths_in_other_deals(better, swept) == pytest.approx(claim.otherwise, abs=3)
    assert claim.tenths > claim.otherwise


def gives_away(claim, played, better):
    test_reasons.exposes(claim, played, better)
    card, rules = CARD_BY_CODE[claim.card], played.view.rules
    assert (claim.stake == "points") == bool(rules.points(card))
    if claim.stake == "prime":
        assert f"worth {WORTH[card.rank]} " in str(claim.words(played.view))
    elif claim.stake != "points":
        assert card in test_hints.among(rules, "coins" if claim.stake == "run" else claim.stake)


def lets_home(claim, played, better):
    assert named(claim.takers) == {card for card in unseen_in(played.view) if card.rank == "7"}
    for seven in named(claim.takers):
        assert named(claim.cards) in played.hauls(seven)
        assert not better.hauls(seven)
    assert ("in their pile" in str(claim.words(played.view))) == ("7D" in claim.takers)


def best_in(suit, cards):
    return max((WORTH[card.rank] for card in cards if card.suit == suit), default=0)


def wins_for_prime(claim, played, better):
    view, cards = played.view, sorted(named(claim.cards))
    pile = {*view.piles[view.rules.side_of(view.seat)].cards, *played.won}
    assert set(cards) <= better.won - played.won
    assert len({WORTH[card.rank] for card in cards}) == 1
    assert all(WORTH[card.rank] > best_in(card.suit, pile) for card in cards)
    assert best_in(cards[0].suit, pile) == (WORTH[claim.held[0]] if claim.held else 0)


def wins_for_run(claim, played, better):
    view = played.view
    assert named(claim.cards) == {card for card in better.won - played.won if card.suit == "D"}
    spoiler = view.piles[1 - view.seat if claim.ours else view.seat]
    assert not named(["AD", "2D", "3D"]) & set(spoiler.cards)


def later(claim, played, better):
    """The seat, and the ends of the two lines, once the take is found in its own."""
    seat, bad, good = test_reasons.perfect_ends(played, better)
    taker, line = (seat, better) if claim.ours else (1 - seat, played)
    assert (taker, claim.taker, named(claim.cards)) in [take[:3] for take in line.takes()]
    return seat, bad, good


def later_prime(claim, played, better):
    seat, *ends = later(claim, played, better)
    for end, said in zip(ends, (claim.if_played, claim.if_better), strict=True):
        bests = [[best_in(suit, end.pile(side).cards) for suit in "CDHS"] for side in (seat, 1 - seat)]
        assert list(said) == [sum(each) * all(each) for each in bests]


def later_run(claim, played, better):
    seat, bad, good = later(claim, played, better)

    def napola(end):
        pile = set(map(str, end.pile(seat if claim.ours else 1 - seat).cards))
        length = next((place for place, rank in enumerate("A234567JQK") if f"{rank}D" not in pile), 10)
        return length * (length >= 3)

    assert claim.points == (napola(good) - napola(bad)) * (1 if claim.ours else -1) > 0


CONTRASTS = {
    totals.LeavesTotal: leaves_total,
    totals.SetsUpSweep: sets_up_sweep,
    totals.Cornered: cornered,
    collecting.GivesAway: gives_away,
    collecting.LetsHome: lets_home,
    collecting.WinsForPrime: wins_for_prime,
    collecting.WinsForRun: wins_for_run,
    collecting.LaterPrime: later_prime,
    collecting.LaterRun: later_run,
}


def check_for_prime(claim, played, move, view):
    assert named(claim.cards) == {card for card in (move.card, *move.loose) if card.rank == "7"} - named(
        ["7D"]
    )


def check_safe_total(claim, played, move, view):
    left = view.after(move)
    assert claim.total == sum(map(view.rules.value, left.table)) > 0
    assert not any(is_sweep(left, card) for card in unseen_in(view))


def check_must_take(claim, played, move, view):
    assert all(legal.kind == "take" for legal in legal_moves(view))


def check_no_sweep(claim, played, move, view):
    side = view.rules.side_of(view.seat)
    assert move.loose == view.table
    assert after(played, move).pile(side).sweeps == view.piles[side].sweeps
    bars = {
        "last deal": not view.deals_left,
        "points": max(view.scores) >= 10,
        "takes all": move.card.rank == "A",
    }
    assert bars[claim.bar]


def check_counts_from_hand(claim, played, move, view):
    total = {"2S": 15, "TD": 16}.get(claim.card, 14)
    assert claim.card == str(move.card)
    assert sum(map(view.rules.value, move.loose)) % total == 0
    assert f" {total}" in str(claim.words(view))


CLAIMS = {
    claims.ForPrime: check_for_prime,
    claims.SafeTotal: check_safe_total,
    claims.MustTake: check_must_take,
    notes.NoSweep: check_no_sweep,
    notes.CountsFromHand: check_counts_from_hand,
}


def positions(rules, number):
    for match in random_play(rules, number):
        if not match.over and len(match.view(0).table) <= 6:
            yield match.rounds[0], match.view(match.turn)


def test_every_reason_is_true_and_in_the_games_own_terms():
    kinds, checks = Counter(), test_reasons.CHECKS | CONTRASTS
    for number, rules in enumerate(RULE_SETS * 2):
        chance = random.Random(number)
        for played, view in positions(rules, number):
            move = chance.choice(candidates(view))
            if (view.deals_left or sum(view.hand_sizes) <= 6) and (made := weigh(view, move)).is_error:
                claim = test_reasons.checked(view, move, made, played.dealing, checks)
                assert not foreign_words(rules, claim.words(view))
                kinds[type(claim)] += 1
    assert kinds[contrast.SpreadThin] < 0.25 * kinds.total()
    assert len(kinds.keys() & CONTRASTS) >= len(CONTRASTS) / 2, (
        kinds
    )  # Which are rare depends on the network.


def test_a_solved_deal_names_the_line_of_the_count_that_it_turns_on():
    kinds, rules = set(), RULE_SETS[2]
    for number in (5, 7, 12, 25, 71, 219):
        match = finished_match(rules, number).before(31)
        view = match.view(match.turn)
        for move in candidates(view):
            if not (made := judge(view, move)).is_error:
                continue
            test_reasons.checked(view, move, made, checks=test_reasons.CHECKS | CONTRASTS)
            kinds.update(map(type, made.claims))
            if isinstance(note := made.claims[-1], notes.Settles):
                ends = [made.lines.start(view) for _ in range(2)]
                for end, line in zip(ends, (made.lines.played, made.lines.better), strict=True):
                    for each in line:
                        end.play(each)
                for line in map((rules.races | {"prime": rules.prime}).get, note.sources):
                    bad, good = (
                        line_points(end, line, view.seat) - line_points(end, line, 1 - view.seat)
                        for end in ends
                    )
                    assert good > bad
    assert kinds >= {collecting.LaterPrime, collecting.LaterRun, notes.Settles}


def view_at(position):
    return Study(read_address(parse_qsl(position))).round.view(0)


def test_a_total_is_told_by_what_the_cards_count():
    scopa = totals.LeavesTotal("AC trail", "6H trail", ["KC", "KS"], known=False, otherwise=0)
    assert str(scopa.words(view_at("rules=scopa&hand=AC6H&table=QH"))) == (
        "trailing A♣ leaves a total of 10, so any 10 (2 unseen) makes a scopa; "
        "trailing 6♥ leaves 15, too much for any card"
    )
    escoba = totals.LeavesTotal("4C trail", "AH trail", ["QC", "QS"], known=False, otherwise=0)
    assert str(escoba.words(view_at("rules=escoba&hand=AH4C&table=2D"))) == (
        "trailing 4♣ leaves a total of 6, so any 9 (2 unseen) makes 15 for an escoba; "
        "trailing A♥ leaves 3, too little for any card"
    )


def test_a_finnish_reason_says_what_a_card_counts_from_the_hand():
    why = judge(view_at("rules=finnish&hand=2SQD&table=3DQH"), read_move("QD take QH")).why
    assert str(why).startswith("Taking with 2♠ ")
    assert str(why).endswith(", and 2♠ counts 15 from the hand.")


def test_every_hint_is_true_and_in_the_games_own_terms():
    kinds, checks = set(), test_hints.CHECKS | CLAIMS
    for number, rules in enumerate(RULE_SETS * 3):
        chance = random.Random(number)
        for played, view in positions(rules, number):
            for made in test_hints.explained(played, chance):
                assert not foreign_words(rules, made.why)
                for claim in made.claims:
                    checks[type(claim)](claim, played, made.move, view)
                    stored = claims.Claim.from_stored(json.loads(json.dumps(claim.to_stored())))
                    assert str(stored.words(view)) in str(made.why)
                    kinds.add(type(claim))
    assert kinds >= CLAIMS.keys()


@pytest.mark.parametrize("name", ["scopa", "escoba", "finnish"])
def test_no_habit_that_a_game_can_have_speaks_of_another(name):
    rules = Rules.named(name)
    for theme in THEMES.keys() - {"building", "guarding"}:
        assert not foreign_words(rules, " ".join(map(str, habit_of(theme, rules))))


def test_a_habit_gives_the_totals_that_one_card_clears():
    assert str(habit_of("sweeps", Rules.named("scopa")).description).endswith("from 1 to 10.")
    assert str(habit_of("sweeps", Rules.named("escoba")).description).endswith("from 5 to 14.")


def test_a_loss_counts_for_more_where_a_round_has_fewer_points_whatever_the_house_rules():
    assert {name: unit_of(Rules.named(name)) for name in FAMILIES} == {
        **dict.fromkeys(["classic", "twenty-one", "finnish", "swedish"], 1),
        **dict.fromkeys(["scopa", "scopone", "escoba"], 0.6),
    }
    assert unit_of(Rules.named(spade=True)) == 1
