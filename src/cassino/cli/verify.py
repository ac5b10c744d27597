"""`cassino verify`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.failing import fail
from cassino.cli.record_file import open_record

PROOFS = {
    "Shuffle": "Every card came from the seed. If that was fixed first, no deal depended on the play.",
    "Moves": "The match was played and counted by the rules.",
    "Computer": "The computer's replayed moves needed no sight of another hand or of the pack.",
}
FIXED_FIRST = "The seed was fixed when you saw its hash."
NOT_FIXED_FIRST = "That the seed was fixed before play: pass the hash that you saw then as --hash."
NOT_PROVED = {
    "Shuffle": "That the cards were shuffled fairly.",
    "Computer": "That any player chose without seeing hidden cards.",
}
NOT_COPIED = "That the copied moves were chosen without seeing hidden cards: verify the first match for that."
NOT_RANDOM = "That the seed was drawn at random: a server could try many and keep one that it likes."
NOT_WHO = "Who played, or that these are the cards and moves that you saw: a record is not signed."


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record of a match.")],
    seen_hash: Annotated[
        str | None, typer.Option("--hash", help="The seed hash that you saw before the first card.")
    ] = None,
) -> None:
    """Check a record's seed, deals, moves and result, and replay the computer's choices."""
    from cassino.cli.verifier import check_record

    if seen_hash is not None:
        seen_hash = "".join(seen_hash.lower().split())
        if not re.fullmatch(r"[0-9a-f]{64}", seen_hash):
            raise typer.BadParameter("A seed hash is 64 hexadecimal digits.", param_hint="--hash")
    record = open_record(file)
    outcomes = {}
    for finding in check_record(record, seen_hash):
        typer.echo(f"{finding.subject:9}{finding.outcome:8}{finding.detail}")
        outcomes[finding.subject] = finding.outcome
    if "FAILED" in outcomes.values():
        fail("This record does not verify.")
    passed = {subject for subject, outcome in outcomes.items() if outcome == "ok"}
    _explain(passed, hash_was_seen=seen_hash is not None, is_second_try=record.copied > 0)


def _explain(passed: set[str], *, hash_was_seen: bool, is_second_try: bool) -> None:
    proved = [FIXED_FIRST] if hash_was_seen else []
    proved += [proof for subject, proof in PROOFS.items() if subject in passed]
    unproved = [doubt for subject, doubt in NOT_PROVED.items() if subject not in passed]
    if is_second_try and "Computer" in passed:
        unproved.append(NOT_COPIED)
    if "Shuffle" in passed:
        unproved += [NOT_RANDOM] if hash_was_seen else [NOT_FIXED_FIRST, NOT_RANDOM]
    for heading, points in {"This proves:": proved, "It does not prove:": [*unproved, NOT_WHO]}.items():
        typer.echo("\n- ".join([f"\n{heading}", *points]))
