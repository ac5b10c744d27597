"""Measure the levels against each other: python benchmarks/levels.py ladder|rules|relatives [RULE SETS]

`ladder` plays neighbours in two-seat classic. `rules` plays hard against medium and medium against easy in
every seating and under every house rule, each until the lead is three standard errors from zero.
`relatives` plays the ladder of each game without builds.
"""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise

from cassino.game.families.cassino import CLASSIC
from cassino.game.rules import Rules
from cassino.lab.arena.pairs import Contest, play_pairs
from cassino.lab.arena.tally import Z_95, Tally
from cassino.players.levels import LEVELS

FIRST_SEED = 2_000_000
LADDER_PAIRS, HARD_PAIRS, MOST_PAIRS = 500, 200, 600
LOOK_EVERY = 30
# The pairs for the quick levels and for hard. Gaps are narrow where a round has few points.
RELATIVES = {
    "scopa": (500, 500),
    "escoba": (500, 500),
    "scopone": (300, 60),
    "finnish": (150, 180),
    "swedish": (150, 180),
}

SEATINGS: dict[str, dict[str, object]] = {
    "Three seats": {"seats": 3},
    "Four alone": {"seats": 4},
    "Partnerships": {"seats": 4, "partners": True},
}
GAMES = {
    "Twenty-one": Rules.named("twenty-one", target=None),
    **{title: Rules.named(target=None, **seating) for title, seating in SEATINGS.items()},
    **{
        switch.tag: Rules.named(
            **{"target": 11 if name == "count_out" else None, "royal": name == "aces_high", name: True}
        )
        for name, switch in CLASSIC.switches.items()
    },
    "Sweeps not scored": Rules.named(target=None, sweeps="unscored"),
    "Cancelling sweeps": Rules.named(target=None, sweeps="cancelling"),
    **{
        f"Draw, {title.lower()}": Rules.named(target=None, draw=True, **seating)
        for title, seating in SEATINGS.items()
    },
}


def contest(first: str, second: str, rules: Rules, pairs: int, *, until_clear: bool = False) -> Tally:
    tally = Tally(0, 0.4)
    seeds = range(FIRST_SEED, FIRST_SEED + pairs)
    with closing(play_pairs(Contest((first, second), rules), seeds, os.cpu_count() or 1)) as results:
        for pair in results:
            tally.add(pair)
            lead = tally.lead
            if (
                until_clear
                and not lead.count % LOOK_EVERY
                and abs(lead.value) * Z_95 > 3 * (lead.margin or 0)
            ):
                break
    return tally


def lead_of(tally: Tally) -> str:
    return f"{tally.lead.value:+.2f} ± {tally.lead.margin:.2f} ({tally.lead.count})"


def measure_ladder() -> None:
    for lower, higher in [("beginner", "greedy"), *pairwise(LEVELS)]:
        pairs = HARD_PAIRS if higher == "hard" else LADDER_PAIRS
        print(
            f"| {higher} | {lower} | {lead_of(contest(higher, lower, Rules.named(target=None), pairs))} |",
            flush=True,
        )


def measure_rules() -> None:
    for title, rules in GAMES.items():
        hard, medium = (
            contest(*players, rules, MOST_PAIRS, until_clear=True)
            for players in [("hard", "medium"), ("medium", "easy")]
        )
        timing = hard.timings[0]
        times = f"{1000 * timing.total / timing.moves:.0f} / {1000 * timing.longest:.0f}"
        print(f"| {title} | {lead_of(hard)} | {lead_of(medium)} | {times} |", flush=True)


def measure_relatives(*names: str) -> None:
    for name in names or RELATIVES:
        rules = Rules.named(name, target=None)
        gaps = (
            lead_of(contest(higher, lower, rules, RELATIVES[name][higher == "hard"]))
            for lower, higher in pairwise(LEVELS)
        )
        print(f"| {name} | {' | '.join(gaps)} |", flush=True)


if __name__ == "__main__":
    MEASURES: dict[str, Callable[..., None]] = {
        "ladder": measure_ladder,
        "rules": measure_rules,
        "relatives": measure_relatives,
    }
    MEASURES[sys.argv[1]](*sys.argv[2:])
