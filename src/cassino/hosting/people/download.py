"""All that is kept about a player, as one JSON document that is written a match at a time."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress

from cassino.game.shuffle import seed_hash
from cassino.hosting.challenges.download import challenges_data
from cassino.hosting.clubs.download import clubs_data
from cassino.hosting.company.download import seat_data
from cassino.hosting.daily.days import DAILY_RULES
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.games import FIRST_GAME
from cassino.hosting.matches.live import LiveMatches
from cassino.hosting.matches.records import record_text
from cassino.hosting.matches.sitting import Sitting
from cassino.hosting.quick.seeking import queue_data
from cassino.hosting.rating.progress import grade_data
from cassino.hosting.reviews.reading import result_to_give_out
from cassino.store.daily import ranked_scores
from cassino.store.history import match_ids, seeds_begun
from cassino.store.mistakes import MistakeKey, Progress, progress_of
from cassino.store.people import read_person
from cassino.store.puzzles import puzzle_results_of
from cassino.store.reviews import StoredReview, reviews_of

FORMAT = 1


def player_data(matches: LiveMatches, player: int, view_of: Callable[[Sitting], object]) -> Iterator[str]:
    """The first queries run at once, so that a database that is away is reported before the reply begins."""
    stored = read_person(matches.database, player)
    scores = {rules: _daily_scores(matches, player, rules) for rules in DAILY_RULES}
    about = {
        "format": FORMAT,
        "name": stored.name,
        "name_hidden": stored.name_hidden,
        "since": stored.created_at.isoformat(),
        "daily_scores": scores[FIRST_GAME.rules],
        "daily_scores_by_rules": scores,
        "deals_begun": sorted(map(seed_hash, seeds_begun(matches.database, player))),
        "puzzles": [
            {**result._asdict(), "decided_at": result.decided_at.isoformat()}
            for result in puzzle_results_of(matches.database, player)
        ],
        "quick_queue": queue_data(matches.database, player),
        "mistakes": [_mistake_entry(*each) for each in progress_of(matches.database, player).items()],
        "reviews": [_review_entry(matches, review) for review in reviews_of(matches.database, player)],
        "challenges": challenges_data(matches.database, player),
        **clubs_data(matches, player),
    }
    sittings = _sittings(matches, player, match_ids(matches.database, player))
    entries = (
        {**_entry(sitting, stored.name, view_of), "grade": grade_data(matches.database, sitting)}
        for sitting in sittings
    )
    return _document(about, entries)


def _daily_scores(matches: LiveMatches, player: int, rules: str) -> dict[str, int]:
    return {str(day): score for day, score in sorted(ranked_scores(matches.database, player, rules).items())}


def _sittings(matches: LiveMatches, player: int, ids: list[str]) -> Iterator[Sitting]:
    for match_id in ids:
        with suppress(NoSuchMatchError):  # Deleted since the download began.
            yield matches.find(match_id, player)


def _document(about: dict[str, object], entries: Iterator[dict[str, object]]) -> Iterator[str]:
    yield json.dumps(about, ensure_ascii=False).removesuffix("}") + ', "matches": ['
    for place, entry in enumerate(entries):
        yield (",\n" if place else "\n") + json.dumps(entry, ensure_ascii=False)
    yield "\n]}\n"


def _mistake_entry(key: MistakeKey, progress: Progress) -> dict[str, object]:
    due_at = progress.due_at and progress.due_at.isoformat()
    return {"match": key.match_id, "step": key.step, **progress._asdict(), "due_at": due_at}


def _review_entry(matches: LiveMatches, review: StoredReview) -> dict[str, object]:
    return {
        "match": review.match_id,
        # A match's own record is among the matches, where it waits for an open daily to close.
        "record": None if review.match_id else review.record,
        "seat": review.seat,
        "asked_at": review.created_at.isoformat(),
        "link": review.share_id and f"/review/{review.share_id}",
        "review": result_to_give_out(matches, review),
    }


def _entry(sitting: Sitting, name: str, view_of: Callable[[Sitting], object]) -> dict[str, object]:
    finished_at = sitting.finished_at and sitting.finished_at.isoformat()
    entry = {
        "id": sitting.id,
        "mode": sitting.mode,
        "rules": sitting.match.rules.name,
        "finished_at": finished_at,
        "second_try": sitting.stored.second_try,
        "repeated": sitting.stored.repeated,
        "dismissed": sitting.dismissed,
        **seat_data(sitting),
    }
    if sitting.known_as != sitting.id:
        entry["known_as"] = sitting.known_as
    if sitting.revealed:
        return {**entry, "record": record_text(sitting, name)}
    return {**entry, "view": view_of(sitting)}
