"""Measure the coach: python benchmarks/coach.py [ROUNDS]

Each player meets medium in ROUNDS single rounds of classic, the same ones for all, and is reviewed.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable

from cassino.coach.reviews.judging import SEED, THRESHOLDS, judge
from cassino.coach.reviews.review import review, turns_of
from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed
from cassino.lab.arena import yardsticks
from cassino.lab.arena.tally import Mean
from cassino.players.levels import HARD, LEVELS, Player
from cassino.players.luck import luck_in

PLAYERS: dict[str, Player] = {"random": yardsticks.random} | {
    name: level.choose for name, level in LEVELS.items()
}
ONE_ROUND = Rules.named(target=None)
TIMED = {"round": ONE_ROUND, "match to 21": Rules.named(), "match to 21 with Draw": Rules.named(draw=True)}
LUCK_ROUNDS_PER_ROUND = 25
FEW_REDEALS = 16  # Fewer redeals add noise to luck, but no bias.


def played(rules: Rules, number: int, *names: str) -> Match:
    match = Match(rules, number.to_bytes(32))
    while (seat := match.turn) is not None:
        match.play(PLAYERS[names[seat]](match.view(seat), computer_seed(match.seed)))
    return match


def interval(samples: Iterable[float]) -> str:
    mean = Mean()
    for sample in samples:
        mean.add(sample)
    return f"{mean.value:.2f} ± {mean.margin:.2f}"


def measure_play(rounds: int) -> None:
    gaps: list[float] = []
    for name in PLAYERS:
        accuracies = []
        labels: Counter[str] = Counter()
        for number in range(rounds):
            seat = number % 2
            match = played(ONE_ROUND, number, *(("medium", name) if seat else (name, "medium")))
            made = review(match, seat, redeals=1)
            accuracies.append(made["accuracy"])
            for move, (_, _, view, choice) in zip(made["moves"], turns_of(match, seat), strict=True):
                labels[move["label"]] += not move["forced"]
                if number < rounds // 2 and not (move["forced"] or move["exact"]):
                    gaps.append(abs(move["loss"] - judge(view, choice, HARD, SEED - 1).loss))
        shares = ", ".join(f"{label} {labels[label]}" for label in ("best", *reversed(THRESHOLDS)))
        print(f"{name}: accuracy {interval(accuracies)}; of {labels.total()} free moves, {shares}")
    centiles = statistics.quantiles(gaps, n=100)
    print(
        f"Gap between two seeds' losses, over {len(gaps)} moves: mean {statistics.fmean(gaps):.3f}, "
        f"95% under {centiles[94]:.2f}, 99% under {centiles[98]:.2f}, most {max(gaps):.2f}"
    )


def measure_luck(rounds: int) -> None:
    matches = [played(ONE_ROUND, number, "medium", "medium") for number in range(rounds)]
    lucks = [luck_in(match.rounds[0], 0, FEW_REDEALS) for match in matches]
    margins = [match.scores[0] - match.scores[1] for match in matches]
    print(
        f"Luck over {rounds} rounds of medium against medium: {interval(lucks)}; "
        f"correlation with the margin {statistics.correlation(lucks, margins):.2f}; "
        f"margin for each point of luck {statistics.linear_regression(lucks, margins).slope:.2f}"
    )


def measure_time() -> None:
    for name, rules in TIMED.items():
        seconds = []
        for number in range(3):
            match = played(rules, number, "medium", "medium")
            start = time.process_time()
            review(match, 0)
            seconds.append(time.process_time() - start)
        print(f"CPU for a {name}: at most {max(seconds):.1f} s of {len(seconds)}")


if __name__ == "__main__":
    ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 30
    measure_play(ROUNDS)
    measure_luck(LUCK_ROUNDS_PER_ROUND * ROUNDS)
    measure_time()
