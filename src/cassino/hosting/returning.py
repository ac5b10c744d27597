"""What a visitor has to come back to, and whether they are still new here."""

from datetime import timedelta

from cassino.hosting.host import Host
from cassino.hosting.sitting import Sitting
from cassino.store.activity import has_finished, last_played

MATCHES_AS_A_NEWCOMER = 3


def left_unfinished(host: Host, player: int | None) -> list[tuple[Sitting, timedelta]]:
    """Each unfinished match and how long it has waited, the one last played first."""
    if player is None:
        return []
    sittings = {sitting.id: sitting for sitting in host.unfinished(player)}
    played = last_played(host.database, sittings.keys())
    now = host.now()
    waiting = [(sitting, now - played.get(sitting.id, now)) for sitting in sittings.values()]
    return sorted(waiting, key=lambda pair: pair[1])


def is_newcomer(host: Host, player: int | None) -> bool:
    return player is None or not has_finished(host.database, player, MATCHES_AS_A_NEWCOMER)
