"""Find the claims that hold of a move, from nothing but the seat's view and the analysis."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from cassino.coach import claims
from cassino.coach.claims import Claim
from cassino.coach.values import POINT, match_at_stake, outlook_of
from cassino.game.board import Board
from cassino.game.cards import ALL_CARDS, SPADES, Card, cards_in
from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Move
from cassino.game.narration import build_name
from cassino.game.position import Position, build_on, builds_on
from cassino.game.suggest import best_take, reach
from cassino.game.view import View
from cassino.game.words import listed
from cassino.players.analysis import Analysis
from cassino.players.knowledge import Knowledge

_WORTH_SAYING = 0.2  # Points. A smaller edge may be the search's noise.
_UNLIKELY = Fraction(1, 3)


def reasons_for(view: View, move: Move, analysis: Analysis, rival: Move) -> list[Claim]:
    """One or two claims. `rival` is the move to compare with, if it is another."""
    if _has_one_move(view):
        return [claims.OnlyMove()]
    knowledge = Knowledge(view)
    if analysis.exact:
        return _solved(view, move, analysis, rival)
    found = _of_take(view, knowledge, move) if move.kind == "take" else _of_card_left(view, knowledge, move)
    if move in analysis.values and rival in analysis.values and not match_at_stake(view):
        edge = (analysis.values[move] - analysis.values[rival]) / POINT
        if edge >= _WORTH_SAYING:
            return [found[0], claims.Edge(rival, _named(view, rival), edge, exact=False)]
    if move.kind == "trail" and not found[1:] and not any(best_take(view, card) for card in view.hand):
        return [claims.NothingToTake(), *found]
    return found


def board_after(knowledge: Knowledge, move: Move) -> Board:
    after = Board(knowledge.board.terms)
    after.copy_from(knowledge.board)
    after.play(*move.packed)
    return after


def _named(view: View, move: Move) -> str:
    """`building 9s with 4♣ and 5♦`."""
    played = move.card.label
    if move.kind == "trail":
        return f"trailing {played}"
    if move.kind == "take":
        taken = [*(card.label for card in move.loose), *(f"the build of {total}" for total in move.builds)]
        return f"taking {listed(taken)} with {played}"
    left = build_on(board_after(Knowledge(view), move), move.total)
    aim = f"raising {move.builds[0]} to" if move.kind == "raise" else "building"
    used = listed(card.label for card in (move.card, *move.loose))
    return f"{aim} {build_name(left.total, left.multiple)} with {used}"


def _has_one_move(view: View) -> bool:
    try:
        return len(view.legal_moves(2)) == 1
    except TooManyMovesError:
        return False


def _solved(view: View, move: Move, analysis: Analysis, rival: Move) -> list[Claim]:
    own, other = (outlook_of(view.rules, analysis.values[each]) for each in (move, rival))
    found: list[Claim] = [claims.Solved(own)]
    if other.result < own.result:
        found.append(claims.Throws(rival, _named(view, rival), was_won=own.result > 0))
    elif other.lead < own.lead:
        found.append(claims.Edge(rival, _named(view, rival), own.lead - other.lead, exact=True))
    return found


def _of_take(view: View, knowledge: Knowledge, move: Move) -> list[Claim]:
    rules, before, after = view.rules, knowledge.board, board_after(knowledge, move)
    side = rules.side_of(view.seat)
    won = cards_in(after.piles[side] & ~before.piles[side])
    swept = rules.sweeps != "unscored" and after.sweeps[side] > before.sweeps[side]
    haul = claims.Haul(len(won), tuple(filter(rules.points, won)), swept)
    prizes = {"cards": ALL_CARDS, "spades": SPADES} if rules.most_spades_points else {"cards": ALL_CARDS}
    clinched = tuple(
        name
        for name, among in prizes.items()
        if after.has_most(side, among) and not before.has_most(side, among)
    )
    if clinched:
        return [haul, claims.Clinches(clinched)]
    for name, among in reversed(prizes.items()):
        gained = after.piles[side] & ~before.piles[side] & among
        if gained and not any(after.has_most(each, among) for each in range(rules.sides)):
            counts = [(after.piles[each] & among).bit_count() for each in range(rules.sides)]
            return [haul, claims.Race(name, counts.pop(side), max(counts))]
    return [haul]


def _of_card_left(view: View, knowledge: Knowledge, move: Move) -> list[Claim]:
    """For a trail, a build or a raise: how exposed the played card is."""
    after = board_after(knowledge, move)
    if move.kind != "trail" and _is_safe(view, knowledge, after, move.total):
        return [claims.SafeBuild(move.total)]
    unseen = cards_in(knowledge.unseen)
    builds = tuple(replace(build, owners=()) for build in builds_on(after))
    left = Position(view.rules, view.seat, (), cards_in(after.table), builds)
    takers = sum(_can_take(left, card, move) for card in unseen)
    found: list[Claim] = [claims.Takers(takers, len(unseen))]
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    # Once a build has shown part of a hand, the plain count no longer gives the chance.
    if takers and not any(knowledge.proven[seat] for seat in others):
        side = view.rules.side_of
        held = sum(view.hand_sizes[seat] for seat in others if side(seat) != side(view.seat))
        chance = 1 - Fraction(comb(len(unseen) - takers, held), comb(len(unseen), held))
        if 0 < chance <= _UNLIKELY:
            found.append(claims.Unlikely(chance))
    return found


def _can_take(left: Position, card: Card, move: Move) -> bool:
    """A hand of one card can't build, so all that it reaches, it takes."""
    reached = reach(replace(left, hand=(card,)), card)
    return move.card in reached.loose if move.kind == "trail" else move.total in reached.builds


def _is_safe(view: View, knowledge: Knowledge, after: Board, total: int) -> bool:
    """The unseen cards only dwindle and hands never grow, so a build that is safe now stays safe."""
    terms, unseen = after.terms, knowledge.unseen
    totals = terms.totals_held(unseen)
    if totals >> total & 1:
        return False
    if after.multiple >> total & 1:
        return True
    if view.rules.builds_in_sums and totals >> total:
        return False
    if all(size < 2 for seat, size in enumerate(view.hand_sizes) if seat != view.seat):
        return True  # A raise needs a card to play and a card to keep.
    return not any(
        terms.value(card) and terms.totals_held(unseen & ~(1 << card)) >> total + terms.value(card) & 1
        for card in cards_in(unseen)
    )
