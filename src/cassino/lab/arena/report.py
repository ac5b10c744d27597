"""A contest's result, for programs and for people."""

from cassino.lab.arena.pairs import Contest, ForfeitError, Timing
from cassino.lab.arena.tally import FEWEST_TO_DECIDE, Mean, Tally
from cassino.text import counted


def _milliseconds(timing: Timing) -> dict[str, float]:
    return {"mean_ms": 1000 * timing.total / max(timing.moves, 1), "max_ms": 1000 * timing.longest}


def as_data(
    contest: Contest, tally: Tally, first_seed: int, forfeit: ForfeitError | None
) -> dict[str, object]:
    players = zip(contest.players, tally.timings, strict=True)
    return {
        "players": [{"name": name, **_milliseconds(timing)} for name, timing in players],
        "rules": contest.rules.to_dict(),
        "first_seed": first_seed,
        "pairs": tally.lead.count,
        "lead": tally.lead.value,
        "lead_margin": tally.lead.margin,
        "wins": tally.wins.value,
        "wins_margin": tally.wins.margin,
        "sprt": {
            "low": tally.low,
            "high": tally.high,
            "log_odds": tally.log_odds,
            "verdict": tally.verdict,
            "decided_after": tally.decided_after,
        },
        "forfeit": forfeit and {"player": forfeit.args[0], "reason": forfeit.args[1]},
    }


def with_margin(mean: Mean, form: str) -> str:
    margin = "" if mean.margin is None else f" ± {mean.margin:{form.lstrip('+')}}"
    return f"{mean.value:{form}}{margin}"


def as_lines(contest: Contest, tally: Tally, forfeit: ForfeitError | None) -> list[str]:
    lines = []
    if tally.lead.count:
        games = "matches" if contest.rules.target else "rounds"
        nearer = tally.high if tally.verdict == "high" else tally.low
        verdict = (
            f"{nearer:+g} accepted after {tally.decided_after:,} pairs" if tally.verdict else "undecided"
        )
        interval = f" (an interval needs {FEWEST_TO_DECIDE} pairs)" if tally.lead.margin is None else " (95%)"
        first, second = contest.players
        lines += [
            f"{first} against {second}: {counted(tally.lead.count, 'pair')} of {contest.rules.name} {games}",
            f"  lead  {with_margin(tally.lead, '+.2f')} points a round{interval}",
            f"  wins  {with_margin(tally.wins, '.1%')} of {games}",
            f"  test  a lead of {tally.low:+g} or {tally.high:+g}: {verdict}",
        ]
        for name, timing in zip(contest.players, map(_milliseconds, tally.timings), strict=True):
            lines.append(
                f"  time  {name}: {timing['mean_ms']:.2f} ms a move, at most {timing['max_ms']:.1f} ms"
            )
    if forfeit:
        player, reason = forfeit.args
        lines.append(f"{'AB'[player]} ({contest.players[player]}) forfeits. {reason}")
    return lines
