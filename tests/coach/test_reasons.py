"""Every claim that compares two moves is true and favours the better, by brute force and under any rules."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from cassino.coach.hints.claims import Claim
from cassino.coach.hints.comparing import Comparison
from cassino.coach.hints.contrasts import contrast, dangers, endings, gains, plans
from cassino.coach.reviews.judging import ROUGH, judge, weigh
from cassino.coach.reviews.review import turns_of
from cassino.game.cards import CARD_BY_CODE, PACK
from cassino.game.count import line_points
from cassino.game.dealing import Dealing
from cassino.game.engine.board import Board
from cassino.game.notation import read_move
from cassino.game.position import build_of, cards_moved
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.players.candidates import candidates
from cassino.players.knowledge import Knowledge
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search import worlds
from cassino.players.search.beliefs import Beliefs
from cassino.players.search.evaluation import match_bonus
from cassino.players.search.play_outs import Search
from cassino.players.search.traces import Tracer
from tests.coach.perfect_play import perfect
from tests.coach.test_hints import among, legal_moves, unseen_in
from tests.playing import cards, finished_match, random_play, random_rules

SEARCH = Search(worlds=128, budget=6000)


def named(codes):
    return {CARD_BY_CODE[code] for code in codes}


class Outcome:
    """What a move wins and leaves, from the slow rules."""

    def __init__(self, view, move, line, start):
        self.view, self.move, self.left = view, move, view.after(move)
        self.won = set(cards_moved(view, move)) if move.kind == "take" else set()
        self.lying = {*self.left.table, *(card for build in self.left.builds for card in build.cards)}
        self.line, self.start = line, start
        self.unowned = replace(self.left, builds=tuple(replace(each, owners=()) for each in self.left.builds))
        self._by_kind = {}

    def hauls(self, card):
        kind = card.rank, self.view.rules.takes_as(card)
        if kind not in self._by_kind:
            alone = replace(self.unowned, hand=(card,))
            takes = [move for move in legal_moves(alone) if move.kind == "take"]
            self._by_kind[kind] = [set(cards_moved(alone, take)[1:]) for take in takes]
        return self._by_kind[kind]

    def takers(self, wanted):
        return {
            card for card in unseen_in(self.view) if any(set(wanted) <= haul for haul in self.hauls(card))
        }

    def takers_of_any(self, wanted):
        return set().union(*(self.takers([card]) for card in wanted))

    def catches(self, kept, besides=frozenset()):
        assert kept in self.left.hand
        unseen, ranks = unseen_in(self.view), set()
        for card in {card.rank: card for card in unseen}.values():
            then = replace(self.unowned, hand=(kept,), table=tuple(sorted([*self.left.table, card])))
            takes = (move for move in legal_moves(then) if move.kind == "take")
            if any({card, *besides} <= set(cards_moved(then, take)) for take in takes):
                ranks.add(card.rank)
        trailed = (card for card in unseen if not (self.view.rules.must_take and self.hauls(card)))
        return {card for card in trailed if card.rank in ranks}

    def takes(self):
        """Those of its line: the seat, the card, what that lifts, and whether it sweeps."""
        played, found = self.start(), []
        for move in self.line:
            before = played.position()
            if move.kind == "take":
                lifted, left = set(cards_moved(before, move)[1:]), before.after(move)
                found.append((before.seat, str(move.card), lifted, not left.table and not left.builds))
            played.play(move)
        return found

    def most(self, card):
        return max(map(len, self.hauls(card)), default=0)

    def can_raise(self, build):
        rules, unseen = self.view.rules, unseen_in(self.view)
        room = max(size for seat, size in enumerate(self.view.hand_sizes) if seat != self.view.seat) > 1
        return (
            room
            and not build.multiple
            and any(
                rules.value(card) and build.total + rules.value(card) in rules.takes_as(kept)
                for card, kept in permutations(unseen, 2)
            )
        )

    def end(self):
        played = self.start()
        for move in self.line:
            played.play(move)
        return played


def sweeps_made(outcome):
    played = outcome.start()
    played.play(outcome.move)
    return played.pile(played.rules.side_of(outcome.view.seat)).sweeps


def misses_sweep(claim, played, better):
    assert not better.lying
    assert sweeps_made(better) == sweeps_made(played) + 1


def leaves_sweep(claim, played, better):
    assert played.view.rules.sweeps != "unscored"
    assert named(claim.takers) == played.takers(played.lying)
    assert claim.otherwise == len(better.takers(better.lying)) < len(claim.takers)
    assert not replace(played.left, hand=(played.line[1].card,)).after(played.line[1]).table


def wins_now(claim, played, better):
    prizes = named(claim.cards)
    assert prizes <= better.won - played.won
    assert all(map(played.view.rules.points, prizes))
    assert prizes <= played.lying or prizes <= set(played.left.hand)


def takes_more(claim, played, better):
    race = among(played.view.rules, claim.majority)
    assert claim.more == len(better.won & race) > len(played.won & race) == claim.fewer


def exposes(claim, played, better):
    card = named([claim.card])
    assert named(claim.takers) == played.takers(card)
    assert claim.otherwise == len(better.takers(card)) < len(claim.takers)
    end, rules = played.end(), played.view.rules
    others = set(range(rules.sides)) - {rules.side_of(played.view.seat)}
    assert any(card <= set(end.pile(side).cards) for side in others)


def feeds(claim, played, better):
    for taker in named(claim.takers):
        assert named(claim.cards) in played.hauls(taker)
        assert claim.fewer == better.most(taker) < len(claim.cards)
    unseen = unseen_in(played.view)
    assert sum(map(played.most, unseen)) > sum(map(better.most, unseen))


def easy_prey(claim, played, better):
    assert played.move.kind == better.move.kind == "trail"
    assert named(claim.takers) == played.takers([played.move.card])
    assert claim.fewer == len(better.takers([better.move.card])) < len(claim.takers)


def shields(claim, played, better):
    build, (kept,) = build_of(better.left, better.move.total), named([claim.kept])
    assert named(claim.cards) <= set(played.left.table) & set(build.cards)
    assert all(played.takers([card]) for card in named(claim.cards))
    assert named(claim.takers) == played.takers_of_any(named(claim.cards))
    assert claim.fewer == len(better.takers(build.cards)) < len(claim.takers)
    assert kept in better.left.hand
    assert build.total in played.view.rules.takes_as(kept)


def still_there(played, better):
    assert played.move in legal_moves(better.left)
    assert set(cards_moved(better.left, played.move)) == played.won


def wrong_order(claim, played, better):
    still_there(played, better)
    assert named(claim.cards) <= better.won & played.lying
    assert named(claim.takers) == played.takers_of_any(named(claim.cards))
    assert claim.fewer == len(better.takers_of_any(played.won)) < len(claim.takers)


def can_wait(claim, played, better):
    still_there(played, better)
    assert named(claim.extras) == better.catches(played.move.card, played.won) != set()


def risks_build(claim, played, better):
    seat, build = played.view.seat, build_of(played.left, claim.total)
    assert seat in build.owners
    assert named(claim.takers) == played.takers(build.cards) if claim.takers else played.can_raise(build)
    kept = [each for each in better.left.builds if seat in each.owners]
    assert {"takes it": set(build.cards) <= better.won, "no build": not kept, "safer": kept}[claim.instead]
    risk = len(played.takers(build.cards)), played.can_raise(build)
    assert all((len(better.takers(each.cards)), better.can_raise(each)) < risk for each in kept)


def spares_build(claim, played, better):
    build, side = build_of(played.view, claim.total), played.view.rules.side_of
    assert build in set(played.left.builds) - set(better.left.builds)
    assert side(played.view.seat) not in map(side, build.owners)


def prepares(claim, played, better):
    position, wanted = better.left, named(claim.cards)
    for move in map(read_move, claim.plan):
        assert move in legal_moves(position)
        lifted, position = set(cards_moved(position, move)[1:]), position.after(move)
    assert (move.kind, lifted) == ("take", wanted)
    assert not wanted | {move.card} <= played.won
    at_stake, at_once = (
        sum(map(played.view.rules.points, each)) for each in (wanted | {move.card}, played.won)
    )
    assert (f"a take with {at_stake} point" in str(claim.words(played.view))) == (at_stake > at_once)
    starts = [played.left]
    if claim.plan[1:]:
        starts += [played.left.after(first) for first in legal_moves(played.left) if first.total]
    for start in starts:
        for take in legal_moves(start):
            assert not (
                take.kind == "take" and take.card == move.card and wanted <= set(cards_moved(start, take))
            )


def catches(claim, played, better):
    assert named(claim.catches) == better.catches(played.move.card)
    assert claim.fewer == len(played.catches(better.move.card)) < len(claim.catches)


def safe_to_trail(claim, played, better):
    assert better.move.kind == "trail"
    assert played.view.rules.points(better.move.card) or better.move.card.rank == "7"
    assert named(claim.catches) == better.catches(played.move.card)
    assert len(claim.catches) > len(played.catches(better.move.card))
    assert claim.takers == len(better.takers([better.move.card])) <= len(unseen_in(played.view)) / 6


def tenths_in_other_deals(outcome, happens):
    tracer = Tracer(outcome.view, 99)
    return 10 * fmean(bool(happens(tracer.trace(world, outcome.move))) for world in tracer.likely_worlds(120))


def taken_by(card, prize=0):
    return lambda trace: any(take.card == card and take.cards & prize == prize for take in trace.takes)


def saves_for(claim, played, better):
    card, prize, value = played.move.card, CARD_BY_CODE[claim.prize], played.view.rules.value
    assert card in better.left.hand
    assert prize not in played.won
    assert claim.partner in (0, played.view.rules.takes_as(card)[0] - value(prize))
    assert tenths_in_other_deals(better, taken_by(card, 1 << prize)) == pytest.approx(claim.tenths, abs=3)


def holds(claim, played, better):
    assert tenths_in_other_deals(better, taken_by(played.move.card)) == pytest.approx(claim.tenths, abs=3)
    assert tenths_in_other_deals(played, taken_by(better.move.card)) == pytest.approx(claim.otherwise, abs=3)
    assert claim.tenths > claim.otherwise


def odds(claim, played, better):
    side_of = played.view.rules.side_of
    side = side_of(played.view.seat)

    def scores_last_take(trace):
        view = played.view
        last = trace.takes[-1].seat if trace.takes else Round.seen_in(view).last_taker
        return view.rules.name == "swedish" and not view.deals_left and side_of(last) == side

    happens = {
        "card": lambda trace: trace.piles[side] >> CARD_BY_CODE[claim.card] & 1,
        "last take": lambda trace: trace.leftovers & trace.piles[side] or scores_last_take(trace),
        "own sweep": lambda trace: any(take.sweep and side_of(take.seat) == side for take in trace.takes),
        "their sweep": lambda trace: any(take.sweep and side_of(take.seat) != side for take in trace.takes),
    }[claim.subject]
    assert tenths_in_other_deals(played, happens) == pytest.approx(claim.if_played, abs=3)
    assert tenths_in_other_deals(better, happens) == pytest.approx(claim.if_better, abs=3)
    assert (claim.if_better > claim.if_played) == (claim.subject != "their sweep")


def perfect_ends(played, better):
    seat, ends = played.view.seat, (played.end(), better.end())
    for outcome, end in zip((played, better), ends, strict=True):
        assert end.over
        assert perfect(outcome.start(), outcome.move)[1] == end.points[seat] - end.points[1 - seat]
    return seat, *ends


def last_take(claim, played, better):
    seat, bad, good = perfect_ends(played, better)
    assert (good.last_taker, bad.last_taker, set(good.leftovers)) == (seat, 1 - seat, named(claim.leftovers))
    own, theirs = ([take[1:3] for take in each.takes()[-1:]] for each in (better, played))
    assert own == ([(claim.taker, named(claim.cards))] if claim.taker else [])
    assert [card for card, _ in theirs] == ([claim.theirs] if claim.theirs else [])


def later_take(claim, played, better):
    seat, bad, good = perfect_ends(played, better)
    taker, line = (seat, better) if claim.ours else (1 - seat, played)
    (swept,) = (take[3] for take in line.takes() if take[:3] == (taker, claim.taker, named(claim.cards)))
    if isinstance(claim, endings.LaterSweep):
        assert swept
        assert (good.pile(taker).sweeps - bad.pile(taker).sweeps) * (1 if claim.ours else -1) > 0
    elif isinstance(claim, endings.LaterPrize):
        assert named(claim.prizes) <= set(good.pile(seat).cards) & set(bad.pile(1 - seat).cards)
        assert set(claim.prizes) <= {claim.taker, *claim.cards}
    else:
        counted = among(played.view.rules, claim.majority)
        more, fewer = (len(counted.intersection(end.pile(seat).cards)) for end in (good, bad))
        assert claim.more == more > fewer == claim.fewer
        race = played.view.rules.races[claim.majority]
        leads = [line_points(end, race, seat) - line_points(end, race, 1 - seat) for end in (bad, good)]
        assert leads[1] > leads[0]
        assert ("you win most" in str(claim.words(played.view))) == (leads[1] > 0)


CHECKS = {
    gains.MissesSweep: misses_sweep,
    dangers.LeavesSweep: leaves_sweep,
    gains.WinsNow: wins_now,
    gains.TakesMore: takes_more,
    dangers.Exposes: exposes,
    dangers.Feeds: feeds,
    dangers.EasyPrey: easy_prey,
    dangers.Shields: shields,
    dangers.WrongOrder: wrong_order,
    plans.CanWait: can_wait,
    plans.SavesFor: saves_for,
    dangers.RisksBuild: risks_build,
    gains.SparesBuild: spares_build,
    plans.Prepares: prepares,
    plans.Catches: catches,
    plans.SafeToTrail: safe_to_trail,
    plans.Holds: holds,
    endings.Odds: odds,
    endings.LastTake: last_take,
    endings.LaterSweep: later_take,
    endings.LaterPrize: later_take,
    endings.LaterRace: later_take,
}


def checked(view, move, made, real=None, checks=CHECKS):
    """The claim against a move, once it and its lines have been checked."""
    comparison = Comparison(view, move, made.best, made.loss, SEARCH, 0, solved=made.exact)
    claim, lines = comparison.claim, comparison.lines(real)
    assert (
        (claim.played, claim.better)
        == (str(lines.played[0]), str(lines.better[0]))
        == (str(move), str(made.best))
    )
    assert lines.start(view).view(view.seat) == view
    assert sorted(card for each in lines.cards for card in each) == sorted([*view.hand, *unseen_in(view)])
    outcomes = [
        Outcome(view, line[0], line, lambda: lines.start(view)) for line in (lines.played, lines.better)
    ]
    for outcome in outcomes:
        outcome.end()
    stored = Claim.from_stored(json.loads(json.dumps(claim.to_stored())))
    assert str(stored.words(view)) == str(claim.words(view))
    if getattr(claim, "known", False):
        assert len(unseen_in(view)) == view.hand_sizes[1 - view.seat]
    if not isinstance(claim, contrast.SpreadThin):
        checks[type(claim)](claim, *outcomes)
    return claim


def test_every_reason_is_true_and_favours_the_better_move():
    kinds = Counter()
    for number in range(12):
        chance = random.Random(number)
        rules = random_rules(chance) if number % 3 else Rules.named(target=None)
        for match in random_play(rules, number):
            if match.over or len(match.rounds) > 1:
                break
            view = match.view(match.turn)
            solved = rules.seats == 2 and not view.deals_left
            if len(view.table) > 5 or (solved and sum(view.hand_sizes) > 5):
                continue
            if rules.draw and not solved and match.ply % 8:  # Its search is the slowest.
                continue
            move = chance.choice(candidates(view))
            if (made := weigh(view, move)).is_error:
                kinds[
                    type(checked(view, move, made, match.rounds[0].dealing if match.ply % 2 else None))
                ] += 1
    assert kinds[contrast.SpreadThin] < 0.25 * kinds.total()
    assert len(kinds) > len(CHECKS) / 2, kinds  # Which are rare depends on the network.


def test_a_solved_deal_is_explained_by_the_take_that_decides_it():
    kinds = set()
    for number, ply in [(6, 42), (40, 42), (15, 43), (20, 43), (134, 43), (139, 43), (193, 43), (281, 43)]:
        match = finished_match(Rules.named(target=None), number).before(ply)
        view = match.view(match.turn)
        for move in candidates(view):
            if (made := weigh(view, move)).is_error:
                kinds.add(type(checked(view, move, made)))
    assert kinds >= {endings.LaterSweep, endings.LaterPrize, endings.LaterRace}


def test_the_eight_is_kept_for_the_cards_that_it_can_take():
    hands = cards("AH 2S 8S QC"), cards("7S TC JC 9H")
    rest = iter(card for card in PACK if card not in {*hands[0], *hands[1], *cards("5C KD QD 3H")})
    later = [tuple(tuple(next(rest) for _ in range(4)) for _ in hands) for _ in range(5)]
    played = Round(Rules.named(target=None), 1, Dealing(cards("5C KD QD 3H"), (hands, *later)))
    for move in ("QC take QD", "7S build 10 with 3H"):
        played.play(read_move(move))
    view, move = played.view(0), read_move("8S trail")
    verdict = judge(view, move)
    assert verdict.is_error
    assert verdict.theme in ("keeping", "building")
    assert isinstance(checked(view, move, verdict), plans.Prepares)
    assert str(verdict.why).endswith("in it; trailing 8♠ throws that card away.")


def test_the_real_cards_change_nothing_but_the_lines():
    match, real_lines = finished_match(Rules.named(target=None), 5), 0
    for _, _, view, move in turns_of(match, 0):
        blind, told = judge(view, move, ROUGH), judge(view, move, ROUGH, real=match.rounds[0].dealing)
        assert replace(told, lines=None) == replace(blind, lines=None)
        if blind.lines and view.deals_left:
            assert not blind.lines.real
            real_lines += told.lines.real
    assert real_lines


@pytest.mark.parametrize("settings", [{}, {"seats": 3}, {"seats": 4, "partners": True}])
def test_a_trace_makes_the_moves_of_the_searchs_own_play_out(settings):
    for _, _, view, move in turns_of(finished_match(Rules.named(target=None, **settings), 2), 0):
        knowledge, instinct = Knowledge(view), Instinct(view.rules, network_for(view.rules))
        tells = Beliefs(view, knowledge, instinct).tells
        play_outs = worlds.PlayOuts(knowledge, instinct, tells)
        tracer, traced = Tracer(view, 0), Board(knowledge.board.rulebook)
        for world in tracer.likely_worlds(3):
            traced.copy_from(world.board)
            instinct.tells.copy_from(tells)
            for packed in tracer.trace(world, move).packed[: sum(view.hand_sizes)]:
                if traced.turn != view.seat:
                    instinct.note(traced, *packed)
                traced.play(*packed)
            end = instinct.value(traced, view.seat) + (match_bonus(traced, view.seat) >> 6)
            assert play_outs.value(worlds.World(world.board, 0), *move.packed) == end
