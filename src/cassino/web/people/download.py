"""All that is kept about a player, as one JSON document that is written a match at a time."""

import json
from collections.abc import Iterator
from contextlib import suppress

from cassino.game.shuffle import seed_hash
from cassino.hosting.errors import NoSuchMatchError
from cassino.hosting.host import Host
from cassino.hosting.matches.records import record_text
from cassino.hosting.matches.sitting import Sitting
from cassino.store import dailies, history, players, reviews
from cassino.store.reviews import StoredReview
from cassino.web.matches.views import match_view

FORMAT = 1


def player_data(host: Host, player: int) -> Iterator[str]:
    """The first queries run at once, so that a database that is away is reported before the reply begins."""
    stored = players.read_player(host.database, player)
    scores = dailies.ranked_scores(host.database, player)
    about = {
        "format": FORMAT,
        "name": stored.name,
        "name_hidden": stored.name_hidden,
        "since": stored.created_at.isoformat(),
        "daily_scores": {str(day): scores[day] for day in sorted(scores)},
        "deals_begun": sorted(map(seed_hash, history.seeds_begun(host.database, player))),
        "reviews": [_review_entry(review) for review in reviews.reviews_of(host.database, player)],
    }
    sittings = _sittings(host, player, history.match_ids(host.database, player))
    return _document(about, (_entry(sitting, stored.name) for sitting in sittings))


def _sittings(host: Host, player: int, match_ids: list[str]) -> Iterator[Sitting]:
    for match_id in match_ids:
        with suppress(NoSuchMatchError):  # Deleted since the download began.
            yield host.find(match_id, player)


def _document(about: dict[str, object], entries: Iterator[dict[str, object]]) -> Iterator[str]:
    yield json.dumps(about, ensure_ascii=False).removesuffix("}") + ', "matches": ['
    for place, entry in enumerate(entries):
        yield (",\n" if place else "\n") + json.dumps(entry, ensure_ascii=False)
    yield "\n]}\n"


def _review_entry(review: StoredReview) -> dict[str, object]:
    return {
        "match": review.match_id,
        # A match's own record is among the matches, where it waits for an open daily to close.
        "record": None if review.match_id else review.record,
        "seat": review.seat,
        "asked_at": review.created_at.isoformat(),
        "link": review.share_id and f"/review/{review.share_id}",
        "review": review.result,
    }


def _entry(sitting: Sitting, name: str) -> dict[str, object]:
    finished_at = sitting.finished_at and sitting.finished_at.isoformat()
    entry = {
        "id": sitting.id,
        "mode": sitting.mode,
        "finished_at": finished_at,
        "second_try": sitting.stored.second_try,
        "repeated": sitting.stored.repeated,
        "dismissed": sitting.dismissed,
    }
    if sitting.revealed:
        return {**entry, "record": record_text(sitting, name)}
    return {**entry, "view": match_view(sitting).model_dump(mode="json")}
