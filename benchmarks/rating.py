"""Fit the rating's scale and test it: python benchmarks/rating.py [MATCHES] [--rules NAME]

It grades so many matches of each kind of player, writes coach/rating/calibration.py, and prints the tables of
docs/rating.md. Run it again whenever the judge or a level changes.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Iterable
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, linear_regression, quantiles, stdev, variance
from typing import NamedTuple

from rating_elo import ELO_A_LOGIT, Elo, elos, fitted_kinds, held_out_kinds, play

from cassino.coach.rating import calibration
from cassino.coach.rating.grading import GradedRound, accuracy_in, grade_match, slips_in
from cassino.coach.rating.scale import Rater, Scale, Standard
from cassino.game.rules import Rules
from cassino.players.levels import LEVELS

OPPONENTS = ("beginner", "medium", "sharp")
FIRST_NUMBER = 100_000  # Apart from the deals that give the Elo.
ROUNDS, DRAWS = 30, 1000


class Graded(NamedTuple):
    opponent: str
    rounds: list[GradedRound]
    seconds: float


def graded_matches(rules: Rules, kind: str, count: int) -> list[Graded]:
    graded = []
    for number in range(count):
        opponent = OPPONENTS[number % len(OPPONENTS)]
        match = play(rules, kind, opponent, FIRST_NUMBER + number)
        began = time.process_time()
        graded.append(Graded(opponent, grade_match(match, 0).rounds, time.process_time() - began))
    return graded


def rounds_of(graded: list[Graded], opponent: str | None = None) -> list[GradedRound]:
    return [each for match in graded if opponent in (None, match.opponent) for each in match.rounds]


def fit(rules: Rules, graded: dict[str, list[Graded]], elo: dict[str, Elo]) -> Scale:
    slips = {kind: list(map(slips_in, rounds_of(matches))) for kind, matches in graded.items()}
    means = {kind: fmean(each) for kind, each in slips.items()}
    slope, flawless = linear_regression(list(means.values()), [elo[kind].value for kind in means])
    missed = sum((flawless + slope * means[kind] - elo[kind].value) ** 2 for kind in means) / (len(means) - 2)
    scatter = fmean(variance(slips[kind]) / means[kind] for kind in means)
    levels = {
        level: Standard(round(elo[level].value / 10) * 10, accuracy_in(rounds_of(graded[level]), rules) or 0)
        for level in LEVELS
    }
    # The misfit keeps the noise of these samples, and so errs on the wide side.
    return Scale(round(flawless), round(-slope, 1), round(scatter, 2), round(sqrt(missed)), levels)


def write(scales: dict[str, Scale]) -> None:
    with Path(calibration.__file__).open("w") as file:
        file.write(
            f'"""{calibration.__doc__}"""\n\nfrom cassino.coach.rating.scale import Scale, Standard\n\n'
        )
        file.write(f"SCALES = {scales!r}\n")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", calibration.__file__], check=True)


def trials(scale: Scale, rounds: list[GradedRound], elo: float, count: int) -> tuple[float, float]:
    """How often `count` of these rounds give a rating within 100 of `elo`, and an interval that holds it."""
    chance = Random(0)
    ratings = [Rater(scale).after(chance.sample(rounds, count)) for _ in range(DRAWS)]
    return (
        fmean(abs(each.rating - elo) <= 100 for each in ratings),
        fmean(abs(each.rating - elo) <= each.plus_minus for each in ratings),
    )


def test(rules: Rules, scale: Scale, graded: dict[str, list[Graded]], elo: dict[str, Elo]) -> None:
    pools = {kind: rounds_of(graded[kind]) for kind in held_out_kinds(rules)}

    def overall(count: int) -> tuple[float, float]:
        near, covered = zip(
            *(trials(scale, pools[kind], elo[kind].value, count) for kind in pools), strict=True
        )
        return fmean(near), fmean(covered)

    print(f"| Kind | Elo | Its matches | Mean rating | Rounds graded | Within 100 from {ROUNDS} |")
    for kind, pool in pools.items():
        mean = scale.flawless - scale.elo_a_slip * fmean(map(slips_in, pool))
        value, error, matches = elo[kind]
        near, _ = trials(scale, pool, value, ROUNDS)
        true = f"{value:.0f} ± {1.96 * error:.0f}"
        print(f"| {kind} | {true} | {matches:,} | {mean:.0f} | {len(pool)} | {near:.0%} |")
    print("| Rounds | Within 100 | In the interval |")
    for count in (3, 10, 15, 20, 24, 27, ROUNDS, 35, 40):
        print("| {} | {:.1%} | {:.1%} |".format(count, *overall(count)))
    a_match = fmean(len(match.rounds) for kind in pools for match in graded[kind])
    # Nine in ten lie within 1.645 standard errors, and an even match has a variance of 4 in logits.
    needed = (1.645 * 2 * ELO_A_LOGIT / 100) ** 2 * a_match
    print(f"Results against an equal, who tells the most, need {needed:.0f} rounds for nine in ten.")


def test_opponents(scale: Scale, graded: dict[str, list[Graded]]) -> None:
    for opponent in OPPONENTS:
        gaps = [
            fmean(map(slips_in, rounds_of(matches))) - fmean(map(slips_in, rounds_of(matches, opponent)))
            for matches in graded.values()
        ]
        shift, margin = (scale.elo_a_slip * each for each in (fmean(gaps), 2 * stdev(gaps) / sqrt(len(gaps))))
        print(f"Against {opponent}, a kind is rated {shift:+.0f} ± {margin:.0f} from its mean.")


def main(count: int, names: Iterable[str]) -> None:
    scales = dict(calibration.SCALES)
    for name in names:
        rules = Rules.named(name)
        elo, fitted = elos(rules), fitted_kinds(rules)
        graded = {
            kind: graded_matches(rules, kind, count if held_out_kinds(rules) else count // 2) for kind in elo
        }
        scales[name] = scale = fit(rules, {kind: graded[kind] for kind in fitted}, elo)
        print(f"\n{name}, fitted on {len(fitted)} kinds: {scale}")
        for kind in fitted:
            mean = scale.flawless - scale.elo_a_slip * fmean(map(slips_in, rounds_of(graded[kind])))
            print(f"| {kind} | {elo[kind].value:.0f} ± {1.96 * elo[kind].error:.0f} | {mean:.0f} |")
        if held_out_kinds(rules):
            test(rules, scale, graded, elo)
        test_opponents(scale, graded)
        seconds = [match.seconds for matches in graded.values() for match in matches]
        slow = quantiles(seconds, n=10)[-1]
        print(f"CPU a match: mean {fmean(seconds):.3f} s, nine in ten under {slow:.3f} s.", flush=True)
    write(scales)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=21)
    parser.add_argument("--rules", action="append", help="by default, all that have a scale")
    asked = parser.parse_args()
    main(asked.matches, asked.rules or calibration.SCALES)
