"""Deleting a player's data."""

from cassino.hosting.daily.days import last_closed_day
from cassino.hosting.host import Host
from cassino.store import history


def forget(host: Host, player: int) -> None:
    """To their friends, it is as if they had left each table."""
    now = host.now()
    for match_id in history.forget_player(host.database, player, now, last_closed_day(now)):
        host.changes.announce(match_id)
