"""Measure reasons: python benchmarks/reasons.py [--rules R] [--rounds N] [--sample FILE] [--costs]

Easy, medium and greedy each meet medium in single rounds, and their errors are explained.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from cassino.coach.hints.claims import Solved
from cassino.coach.hints.contrasts.contrast import SpreadThin
from cassino.coach.hints.contrasts.endings import Odds
from cassino.coach.hints.contrasts.plans import Holds
from cassino.coach.hints.hint import hint
from cassino.coach.reviews.judging import QUICK, SEED, Verdict, grade, judge, weigh
from cassino.coach.reviews.review import review, turns_of
from cassino.coach.units import unit_of
from cassino.display.narration import AS_AN_ORDER, told
from cassino.game.cards import Cards
from cassino.game.effect import describe
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed
from cassino.game.view import View
from cassino.players.greedy import greedy
from cassino.players.levels import HARD, LEVELS, Player

PLAYERS: dict[str, Player] = {
    "easy": LEVELS["easy"].choose,
    "medium": LEVELS["medium"].choose,
    "greedy": greedy,
}
SAMPLED = 50
WORTH_JUDGING = 0.2  # Units, by the quick search: half of an inaccuracy.
PHONE_LENGTH = 140
_OUTCOMES = Odds | Holds
_NO_REASON = SpreadThin | Solved

Error = tuple[View, Move, Verdict]


def played(rules: Rules, number: int, name: str) -> tuple[Match, int]:
    """A match against medium in every other seat, and the named player's seat."""
    match, seat = Match(rules, number.to_bytes(32)), number % rules.seats
    while (turn := match.turn) is not None:
        match.play(PLAYERS[name if turn == seat else "medium"](match.view(turn), computer_seed(match.seed)))
    return match, seat


def errors_of(name: str, rules: Rules, numbers: range) -> Iterator[Error]:
    for number in numbers:
        match, seat = played(rules, number, name)
        for _, _, view, move in turns_of(match, seat):
            if weigh(view, move, QUICK).loss < WORTH_JUDGING * unit_of(rules):
                continue
            verdict = judge(view, move, HARD, SEED, match.rounds[0].dealing)
            if verdict.is_error:
                yield view, move, verdict


def report(name: str, errors: list[Error]) -> None:
    tests: dict[str, Callable[[Verdict], object]] = {
        "a cause": lambda made: not isinstance(made.claims[0], _OUTCOMES | _NO_REASON),
        "only an outcome": lambda made: isinstance(made.claims[0], _OUTCOMES),
        "no reason": lambda made: isinstance(made.claims[0], _NO_REASON),
        "shown with the real cards": lambda made: made.lines and made.lines.real,
        f"at most {PHONE_LENGTH} characters": lambda made: len(str(made.why)) <= PHONE_LENGTH,
    }
    shares = (
        f"{what} {statistics.fmean(bool(holds(made)) for *_, made in errors):.0%}"
        for what, holds in tests.items()
    )
    print(f"{name}: {len(errors)} errors;", "; ".join(shares))


def written(view: View, move: Move, verdict: Verdict) -> str:
    def labels(cards: Cards) -> str:
        return " ".join(card.label for card in cards) or "nothing"

    builds = "".join(
        f"; {'your' if view.seat in build.owners else 'their'} build of {build.total} ({labels(build.cards)})"
        for build in view.builds
    )
    order = [told(describe(view, each), AS_AN_ORDER) for each in (move, verdict.best)]
    return (
        f"Hand {labels(view.hand)}. Table {labels(view.table)}{builds}. Deals to come: {view.deals_left}.\n"
        f"Played: {order[0]} ({verdict.label}, {verdict.loss:.1f}). Best: {order[1]}.\n"
        f"[{verdict.theme}] {verdict.why}\n"
    )


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def measure_costs(matches: int) -> None:
    games = [played(Rules.named(), number, "easy") for number in range(matches)]
    turns = [[(view, move) for _, _, view, move in turns_of(*game)] for game in games]
    for work in (weigh, grade):
        spent = [sum(seconds(work, *turn) for turn in each) for each in turns]
        print(
            f"{work.__name__}, a match to 21: mean {statistics.fmean(spent):.3f} s, most {max(spent):.3f} s"
        )
    every = [turn for each in turns for turn in each]
    for name, spent in {
        "judge": [seconds(judge, *turn) for turn in every],
        "hint": [seconds(hint, view, 0) for view, _ in every[::5]],
    }.items():
        usual, high = statistics.fmean(spent), statistics.quantiles(spent, n=100, method="inclusive")[98]
        print(f"{name}, a move: mean {usual:.3f} s, 99% {high:.3f} s, most {max(spent):.3f} s")
    print(f"review, a match to 21: most {max(seconds(review, *game) for game in games[:2]):.1f} s of 2")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="for each player")
    parser.add_argument("--seed", type=int, default=1000, help="of the first round")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--sample", type=Path, help=f"write {SAMPLED} errors, drawn at random, to this file")
    parser.add_argument("--costs", action="store_true", help="time the coach on easy's matches instead")
    asked = parser.parse_args()
    if asked.costs:
        measure_costs(asked.rounds)
        return
    rules, errors = Rules.with_house(asked.rules, {"target": None}, seats=asked.seats), []
    for place, name in enumerate(PLAYERS):
        first = asked.seed + place * asked.rounds
        found = list(errors_of(name, rules, range(first, first + asked.rounds)))
        report(name, found)
        errors += found
    report("all", errors)
    print("Themes:", dict(Counter(verdict.theme for *_, verdict in errors).most_common()))
    print("Claims:", dict(Counter(type(verdict.claims[0]).__name__ for *_, verdict in errors).most_common()))
    agreed = [rough == made.theme for view, move, made in errors if (rough := grade(view, move).theme)]
    print(f"The rough search finds {len(agreed)}, {statistics.fmean(agreed):.0%} with the same theme")
    if asked.sample:
        drawn = random.Random(asked.seed).sample(errors, min(SAMPLED, len(errors)))
        entries = (f"{number}. {written(*error)}" for number, error in enumerate(drawn, start=1))
        asked.sample.write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
