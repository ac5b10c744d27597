"""Say why one move is better than another: the mechanism that accounts for most of the gap in play-outs."""

from collections import defaultdict
from contextlib import suppress

from cassino.coach.hints.case import Case, Mechanism
from cassino.coach.hints.contrasts.contrast import SpreadThin
from cassino.coach.hints.lines import Lines
from cassino.coach.hints.mechanisms import FINDERS
from cassino.coach.hints.notes import note_on
from cassino.coach.hints.sources import A_SWEEP, EVERYTHING, Pair, Stakes
from cassino.coach.hints.threats import Aftermath
from cassino.coach.themes import Theme
from cassino.game.dealing import Dealing
from cassino.game.errors import TooManyMovesError
from cassino.game.moves import Move
from cassino.game.view import View
from cassino.players.search.play_outs import Search
from cassino.players.search.traces import Trace, Tracer, World

LEAST_SHARE = 0.25
"""A reason accounts for at least this much of the loss."""
_FEWEST_WORLDS, _MOST_WORLDS = 12, 160
_LAST_CARDS = 3


def worlds_for(search: Search) -> int:
    """A traced play-out costs several of the search's own."""
    return min(max(search.worlds // 4, _FEWEST_WORLDS), _MOST_WORLDS)


class Comparison:
    """`claim`, `theme` and `sources` come from the view alone. `loss` is the gap to explain, in points."""

    def __init__(
        self, view: View, played: Move, better: Move, loss: float, search: Search, seed: int, *, solved: bool
    ) -> None:
        self._stakes = Stakes(view)
        self._tracer = tracer = Tracer(view, seed, solved=solved)
        self._moves = played, better
        pairs = [self._pair(world) for world in tracer.likely_worlds(worlds_for(search))]
        after = (Aftermath(view, move, tracer.unseen) for move in self._moves)
        self._case = case = Case(
            view, self._stakes, next(after), next(after), pairs, tracer.all_known, solved
        )
        self.sources = {
            source: sum(pair.sources[source] for pair in pairs) / len(pairs) for source in pairs[0].sources
        }
        found: list[Mechanism] = []
        for finder in FINDERS:
            with suppress(TooManyMovesError):  # Too crowded to say what can be taken, so that is left unsaid.
                found += finder(case)
        weighed = [(self._weight(mechanism), mechanism) for mechanism in found]
        telling = [(weight * each.merit, each) for weight, each in weighed if weight > LEAST_SHARE * loss]
        spread_thin = Mechanism(
            SpreadThin(*case.moves), _plain_theme(view, played, better), lambda _: EVERYTHING
        )
        _, self._mechanism = max(telling, key=lambda pair: pair[0], default=(0, spread_thin))
        self.claim, self.theme = self._mechanism.claim, self._mechanism.theme
        self.claims = [self.claim, *note_on(case, self.claim)]
        """With any rule that the claim rests on."""

    def lines(self, real: Dealing | None = None) -> Lines:
        """In the `real` deal if the reason comes about there, or else in a likely one where it does."""
        case = self._case
        true_pair = self._pair(self._tracer.world_of(real)) if real and not case.known else None
        if true_pair and self._shows(true_pair) and true_pair.gap > 0:
            pair = true_pair
        else:
            likely = [pair for pair in case.pairs if self._shows(pair)] or case.pairs
            costly = sorted([pair for pair in likely if pair.gap > 0] or likely, key=lambda pair: pair.gap)
            pair = costly[len(costly) // 2]
        about = EVERYTHING if case.known else self._mechanism.about(pair)
        shown = None if case.known else self._mechanism.moves_shown
        played = self._until_settled(pair.played, about)[:shown]
        if case.known or pair is true_pair:
            with_real_cards = played
        else:
            with_real_cards = self._until_settled(true_pair.played, true_pair.given_up) if true_pair else []
        return Lines(
            played,
            self._until_settled(pair.better, about)[:shown],
            [pair.world.cards_of(seat) for seat in range(case.view.rules.seats)],
            real=case.known or pair is true_pair,
            with_real_cards=with_real_cards,
        )

    def _pair(self, world: World) -> Pair:
        played, better = (self._tracer.trace(world, move) for move in self._moves)
        return Pair(self._stakes, world, played, better)

    def _shows(self, pair: Pair) -> bool:
        return (
            bool(self._mechanism.shown_in(pair)) and sum(pair.split(self._mechanism.about(pair)).values()) > 0
        )

    def _weight(self, mechanism: Mechanism) -> float:
        """The points that it accounts for: from each source, no more than the whole gap has from it."""
        pairs = self._case.pairs
        parts: dict[str, float] = defaultdict(float)
        shown = False
        for pair in pairs:
            if about := mechanism.about(pair):
                split = pair.split(about)
                shown = shown or (sum(split.values()) > 0 and bool(mechanism.shown_in(pair)))
                for source, part in split.items():
                    parts[source] += part / len(pairs)
        spoken_of = [source for source in parts if source in (mechanism.sources or parts)]
        return shown * sum(min(parts[source], max(self.sources[source], 0)) for source in spoken_of)

    def _until_settled(self, trace: Trace, about: int) -> list[Move]:
        """Each seat's move, and on to the last take that the reason is about."""
        plies = [take.ply + 1 for take in trace.takes if (take.cards | A_SWEEP * take.sweep) & about]
        length = len(trace.packed) if trace.leftovers & about else max([self._case.view.rules.seats, *plies])
        return [trace.move(ply) for ply in range(min(length, len(trace.packed)))]


def _plain_theme(view: View, played: Move, better: Move) -> Theme:
    """With no mechanism to go by, the kinds of the two moves name the habit."""
    is_one_long_deal = len(view.rules.deal_sizes) == 1 and len(view.hand) > _LAST_CARDS
    if not view.deals_left and not is_one_long_deal:
        return "endgame"
    if better.total:
        return "building"
    if better.kind == "take":
        return "taking"
    if played.total:
        return "guarding"
    return "keeping" if played.kind == "take" else "trailing"
