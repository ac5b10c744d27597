"""Kinds of imperfect player. The rating is fitted on one set, and tested on another."""

from collections.abc import Callable

from cassino.game.moves import Move
from cassino.game.position import cards_moved
from cassino.game.rules import Rules
from cassino.game.view import View
from cassino.lab.arena.yardsticks import greedy, random, sampler
from cassino.players.attention import Attention
from cassino.players.candidates import candidates
from cassino.players.chance import Chance
from cassino.players.easy import Grabber, by_worth
from cassino.players.knowledge import Knowledge
from cassino.players.levels import LEVELS, Player
from cassino.players.network.instinct import Instinct
from cassino.players.network.weights import network_for
from cassino.players.search.sampler import Sampler
from cassino.players.worth import card_worth, move_worth

beginner, easy, casual, medium, sharp, hard = (level.choose for level in LEVELS.values())
TWO_TURNS = Sampler(samples=4, budget=75_000, depth=2)
attentive = Grabber(Attention(sums=(100, 100, 100), builds=100), by_worth).choose


def _chance(view: View, seed: int, use: str) -> Chance:
    return Chance((use, seed, len(view.moves), view.hand))


def lapsing(usual: Player, percent: int, lapse: Player) -> Player:
    return lambda view, seed: (lapse if _chance(view, seed, "lapse").below(100) < percent else usual)(
        view, seed
    )


def by_deal(early: Player, late: Player, late_deals: int) -> Player:
    return lambda view, seed: (late if view.deals_left < late_deals else early)(view, seed)


def only(allowed: Callable[[View, Move], bool]) -> Player:
    """It thinks of the reply, but considers only some moves."""

    def choose(view: View, seed: int) -> Move:
        moves = candidates(view)
        some = [move for move in moves if allowed(view, move)]
        return TWO_TURNS.best_over(view, TWO_TURNS.imagine(view, seed), some or moves)

    return choose


def by_network(blur: int) -> Player:
    """The judge's own network, with each value off by up to `blur` thousandths of a point."""

    def choose(view: View, seed: int) -> Move:
        board, instinct = Knowledge(view).board, Instinct(view.rules, network_for(view.rules))
        chance = _chance(view, seed, "blur")
        return max(
            candidates(view), key=lambda move: instinct.value_of(board, *move.packed) + chance.below(blur)
        )

    return choose


def by_maxims(view: View, seed: int) -> Move:
    """Take the most; build only on one's own; trail a card whose rank has mostly gone, and keep the pairs."""
    seen = [card.rank for card in (*view.hand, *view.table, *view.piles[0].cards, *view.piles[1].cards)]

    def appeal(move: Move) -> int:
        if move.kind == "trail":
            return 10 * seen.count(move.card.rank) - card_worth(view.rules, move.card) - 40
        if move.kind == "take":
            return move_worth(view, move)
        return -200 if view.builds else move_worth(view, move) // 2

    return max(candidates(view), key=appeal)


def by_totals(view: View, seed: int) -> Move:
    """Take the most, but leave no table that one card could clear."""
    rules = view.rules
    clearable = {total for card in rules.family.pack for total in rules.takes_as(card)}

    def appeal(move: Move) -> int:
        gain = move_worth(view, move) if move.kind == "take" else -card_worth(rules, move.card)
        return gain - 50 * (sum(map(rules.value, view.after(move).table)) in clearable)

    return max(candidates(view), key=appeal)


FITTED: dict[str, Player] = {
    "random": random,
    "easy, 30% random": lapsing(easy, 30, random),
    "beginner": beginner,
    "medium, 35% random": lapsing(medium, 35, random),
    "easy": easy,
    "attentive grabber": attentive,
    "casual": casual,
    "medium, 12% random": lapsing(medium, 12, random),
    "never builds": only(lambda _, move: not move.total),
    "always takes": only(lambda _, move: move.kind == "take"),
    "easy, then medium": by_deal(easy, medium, 3),
    "one guess, two turns": Sampler(samples=1, budget=75_000, depth=2).choose,
    "medium": medium,
    "network, blurred": by_network(1500),
    "sharp": sharp,
    "hard": hard,
}
"""Roughly from the weakest up."""

HELD_OUT: dict[str, Player] = {
    "greedy": greedy,
    "maxims": by_maxims,
    "moves three cards at most": only(lambda view, move: len(cards_moved(view, move)) <= 3),
    "minds the total": by_totals,
    "half greedy, half two turns": lapsing(TWO_TURNS.choose, 50, greedy),
    "tires in the last two deals": by_deal(TWO_TURNS.choose, beginner, 2),
    "holds its takes back": lapsing(TWO_TURNS.choose, 15, only(lambda _, move: move.kind != "take")),
    "sampler 2": sampler(2).choose,
    "two turns, 20% maxims": lapsing(TWO_TURNS.choose, 20, by_maxims),
}
"""None of them thinks as the judge does."""

KINDS = FITTED | HELD_OUT
_WITH_BUILDS = ("never builds", "moves three cards at most")
_WITHOUT_BUILDS = ("always takes", "minds the total")


def suited(kinds: dict[str, Player], rules: Rules) -> list[str]:
    """A habit that costs nothing in a game makes no kind there."""
    return [kind for kind in kinds if kind not in (_WITHOUT_BUILDS if rules.builds else _WITH_BUILDS)]
