"""Find the claims that hold of a move, from nothing but the seat's view and the analysis."""

from contextlib import suppress
from dataclasses import replace
from math import comb

from cassino.coach.hints import claims
from cassino.coach.hints.claims import Claim
from cassino.coach.hints.notes import note_on_take
from cassino.coach.hints.phrases import total_on
from cassino.coach.hints.threats import Aftermath
from cassino.game.cards import Card, Cards, cards_in, codes, mask_of
from cassino.game.count import line_points, tallied
from cassino.game.effect import describe
from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Move
from cassino.game.position import Build, Position, build_of, cards_moved
from cassino.game.round import Round
from cassino.game.suggest import best_take, reach
from cassino.game.view import View
from cassino.players.knowledge import Knowledge
from cassino.players.search.analysis import Analysis
from cassino.players.search.values import outlook_of


def reasons_for(view: View, move: Move, analysis: Analysis, rival: Move) -> list[Claim]:
    """One or two claims. In a solved deal they compare it with `rival`, if that is worse."""
    if _has_one_move(view):
        return [claims.OnlyMove()]
    if analysis.exact:
        return _solved(view, move, analysis, rival)
    found = _of_take(view, move) if move.kind == "take" else _of_card_left(view, move)
    if move.kind == "trail" and (safe := _safe_total(view, move)):
        return [found[0], *safe]
    if move.kind == "trail" and not found[1:] and not any(best_take(view, card) for card in view.hand):
        return [claims.NothingToTake(), *found]
    return found


def _has_one_move(view: View) -> bool:
    try:
        return len(view.legal_moves(2)) == 1
    except TooManyMovesError:
        return False


def _solved(view: View, move: Move, analysis: Analysis, rival: Move) -> list[Claim]:
    own, other = (outlook_of(view.rules, analysis.values[each]) for each in (move, rival))
    found: list[Claim] = [claims.Solved(*own)]
    if other.result < own.result:
        found.append(claims.Throws(str(rival), was_won=own.result > 0))
    elif other.lead < own.lead:
        found.append(claims.Edge(str(rival), own.lead - other.lead))
    return found


def _of_take(view: View, move: Move) -> list[Claim]:
    rules, side, seen = view.rules, view.rules.side_of(view.seat), Round.seen_in(view)
    won = sorted(cards_moved(view, move))
    swept = rules.sweeps != "unscored" and describe(view, move).sweep
    haul = claims.Haul(len(won), codes(filter(rules.points, won)), swept)
    still_open = {key: race for key, race in rules.races.items() if not line_points(seen, race, side)}
    seen.replay(move)
    if clinched := [key for key, race in still_open.items() if line_points(seen, race, side)]:
        return [haul, claims.Clinches(clinched)]
    if noted := note_on_take(view, move) or _for_prime(view, move) or _safe_total(view, move):
        return [haul, *noted]
    if rules.must_take and not haul.sweep and all(best_take(view, card) for card in view.hand):
        return [haul, claims.MustTake()]
    sides = range(rules.sides)
    for key, race in reversed(still_open.items()):
        counts = [tallied(race.tally, seen.pile(each, with_leftovers=False)) for each in sides]
        gained = counts[side] > tallied(race.tally, view.piles[side])
        if gained and not any(line_points(seen, race, each) for each in sides):
            return [haul, claims.Race(key, counts.pop(side), max(counts))]
    return [haul]


def _for_prime(view: View, take: Move) -> list[Claim]:
    """A card that scores by itself has been named already."""
    rules = view.rules
    cards = cards_in(
        mask_of(cards_moved(view, take)) & rules.family.prize_rank & ~mask_of(rules.scoring_cards)
    )
    return [claims.ForPrime(codes(cards))] if rules.prime and cards else []


def _safe_total(view: View, move: Move) -> list[Claim]:
    if not view.rules.taking.one_set:
        return []
    left = Aftermath(view, move, cards_in(Knowledge(view).unseen))
    with suppress(TooManyMovesError):
        if left.lying and not left.sweepers():
            return [claims.SafeTotal(total_on(left.position))]
    return []


def _of_card_left(view: View, move: Move) -> list[Claim]:
    """For a trail, a build or a raise: how exposed the played card is."""
    after, knowledge = view.after(move), Knowledge(view)
    unseen = cards_in(knowledge.unseen)
    if (build := build_of(after, move.total)) and _is_safe(view, unseen, build):
        return [claims.SafeBuild(build.total)]
    left = replace(after, builds=tuple(replace(build, owners=()) for build in after.builds))
    takers = sum(_can_take(left, card, move) for card in unseen)
    found: list[Claim] = [claims.Takers(takers, len(unseen))]
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    # Once a build has shown part of a hand, the plain count no longer gives the chance.
    if takers and not any(knowledge.proven[seat] for seat in others):
        side = view.rules.side_of
        held = sum(view.hand_sizes[seat] for seat in others if side(seat) != side(view.seat))
        hands = comb(len(unseen), held)
        with_a_taker = hands - comb(len(unseen) - takers, held)
        if 0 < 3 * with_a_taker <= hands:
            found.append(claims.Unlikely(with_a_taker / hands))
    return found


def _can_take(left: Position, card: Card, move: Move) -> bool:
    """A hand of one card can't build, so all that it reaches, it takes."""
    reached = reach(replace(left, hand=(card,)), card)
    return move.card in reached.loose if move.kind == "trail" else move.total in reached.builds


def _is_safe(view: View, unseen: Cards, build: Build) -> bool:
    """The unseen cards only dwindle and hands never grow, so a build that is safe now stays safe."""
    rules = view.rules
    totals = {total for card in unseen for total in rules.takes_as(card)}
    if build.total in totals:
        return False
    if build.multiple:
        return True
    if rules.builds_in_sums and max(totals, default=0) > build.total:
        return False
    return not can_be_raised(view, unseen, build)


def can_be_raised(view: View, unseen: Cards, build: Build) -> bool:
    rules = view.rules
    if build.multiple or all(size < 2 for seat, size in enumerate(view.hand_sizes) if seat != view.seat):
        return False  # A raise needs a card to play and a card to keep.
    raisers = [card for card in unseen if rules.value(card)]
    return any(
        kept != card and build.total + rules.value(card) in rules.takes_as(kept)
        for card in raisers
        for kept in unseen
    )
