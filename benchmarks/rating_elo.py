"""Each kind's Elo, from matches between kinds. Results are kept until a kind's moves change."""

import hashlib
import json
from collections import Counter
from functools import cache
from itertools import combinations
from math import log, log10, sqrt
from pathlib import Path
from typing import NamedTuple

from rating_kinds import FITTED, HELD_OUT, KINDS, suited

from cassino.game.match import Match
from cassino.game.rules import Rules
from cassino.hosting.games import GAME_OF
from cassino.players.levels import LEVELS

KEPT = Path(__file__).with_name("rating_results.json")
ANCHOR = 1500
HELD_OUT_MATCHES = 1000
ELO_A_LOGIT = 400 / log(10)


class Elo(NamedTuple):
    value: float
    error: float
    matches: int


def play(rules: Rules, first: str, second: str, number: int) -> Match:
    match = Match(rules, hashlib.sha256(f"{first} {second} {number}".encode()).digest(), dealer=number % 2)
    players = KINDS[first], KINDS[second]
    while (seat := match.turn) is not None:
        match.play(players[seat](match.view(seat), number * 100 + len(match.rounds)))
    return match


@cache
def fingerprint(game: str, kind: str) -> str:
    moves = play(Rules.named(game), kind, kind, 0).moves
    return hashlib.sha256(str(list(map(str, moves))).encode()).hexdigest()[:8]


def fitted_kinds(rules: Rules) -> list[str]:
    return [kind for kind in suited(FITTED, rules) if _is_main(rules) or kind in LEVELS or "random" in kind]


def held_out_kinds(rules: Rules) -> list[str]:
    return suited(HELD_OUT, rules) if _is_main(rules) else []


def _is_main(rules: Rules) -> bool:
    return rules.name == GAME_OF[rules.name].principal.rules


def pairings(rules: Rules) -> dict[tuple[str, str], int]:
    """Who meets whom, in how many matches. Hard is slow, so it plays the fewest."""
    wanted: dict[tuple[str, str], int] = {}
    *ladder, hard = fitted_kinds(rules)
    for place, kind in enumerate(ladder):
        wanted |= {(kind, other): 80 for other in ladder[place + 1 : place + 3]}
    for kind in ladder[1:]:
        if kind != "medium":
            wanted.pop(("medium", kind), None)
            wanted[kind, "medium"] = 200 if kind in LEVELS else 80
    wanted[hard, "medium"] = wanted[hard, "sharp"] = 100 if _is_main(rules) else 30
    wanted |= dict.fromkeys(combinations(held_out_kinds(rules), 2), HELD_OUT_MATCHES * 3 // 25)
    wanted |= {(kind, "medium"): HELD_OUT_MATCHES * 4 // 25 for kind in held_out_kinds(rules)}
    return wanted


def result(rules: Rules, first: str, second: str, wanted: int) -> tuple[int, int]:
    """The first kind's wins, and the matches played, which are at least so many."""
    kept = json.loads(KEPT.read_text()) if KEPT.exists() else {}
    key = f"{rules.name}: {first} | {second}"
    head = GAME_OF[rules.name].principal.rules
    prints = fingerprint(head, first) + fingerprint(head, second)
    _, wins, played = kept[key] if key in kept and kept[key][0] == prints else (prints, 0, 0)
    if played < wanted:
        wins += sum(0 in play(rules, first, second, number).winners for number in range(played, wanted))
        played = wanted
        kept[key] = [prints, wins, played]
        lines = (f"  {json.dumps(key)}: {json.dumps(kept[key])}" for key in sorted(kept))
        KEPT.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return wins, played


def elos(rules: Rules) -> dict[str, Elo]:
    """The Bradley-Terry fit, by Zermelo's iteration. An error takes the other kinds' Elo as known."""
    won: Counter[str] = Counter()
    met: dict[str, Counter[str]] = {}
    for (first, second), wanted in pairings(rules).items():
        firsts, count = result(rules, first, second, wanted)
        won.update({first: firsts, second: count - firsts})
        met.setdefault(first, Counter())[second] += count
        met.setdefault(second, Counter())[first] += count
    power = dict.fromkeys(met, 1.0)
    for _ in range(2000):
        for kind, others in met.items():
            power[kind] = won[kind] / sum(n / (power[kind] + power[other]) for other, n in others.items())

    def information(kind: str) -> float:
        own = power[kind]
        return sum(n * own * power[other] / (own + power[other]) ** 2 for other, n in met[kind].items())

    return {
        kind: Elo(
            ANCHOR + 400 * log10(power[kind] / power["medium"]),
            ELO_A_LOGIT / sqrt(information(kind)),
            met[kind].total(),
        )
        for kind in KINDS
        if kind in met
    }
