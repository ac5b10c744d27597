"""Taking a player to another device, by a private link that works once."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from cassino.game.errors import CassinoError
from cassino.hosting.host import Host
from cassino.hosting.people.deletion import forget
from cassino.store import devices, history, players, reviews
from cassino.store.generated_names import is_generated

LINK_MINUTES = 30


class DeadLinkError(CassinoError):
    def __init__(self) -> None:
        super().__init__("This link has expired, been used or been cut short. Make a new one on your page.")


class WouldReplaceError(Exception):
    """The browser has a player with something to lose, and nobody has agreed to leave that player behind."""


@dataclass(frozen=True)
class Offer:
    """What following a link would do in one browser."""

    name: str
    already_here: bool
    replaced_name: str | None = None
    """None unless this browser's player has something to lose, if only a chosen name."""
    replaced_matches: int = 0
    replaced_records: int = 0
    replaced_links: int = 0


def make_link(host: Host, player: int) -> str:
    """The secret of a new link. Any earlier link of this player's stops working."""
    link = secrets.token_urlsafe(32)
    devices.replace_link(host.database, player, link, host.now() + timedelta(minutes=LINK_MINUTES))
    return link


def read_link(host: Host, link: str, visitor: int | None) -> Offer:
    maker = devices.maker_of_link(host.database, link, host.now())
    if maker is None:
        raise DeadLinkError
    name = players.read_player(host.database, maker).name
    if visitor is None or visitor == maker:
        return Offer(name, already_here=visitor == maker)
    own_name = players.read_player(host.database, visitor).name
    matches, reviewed = history.match_ids(host.database, visitor), reviews.reviews_of(host.database, visitor)
    if not matches and not reviewed and is_generated(own_name):
        return Offer(name, already_here=False)
    return Offer(
        name,
        already_here=False,
        replaced_name=own_name,
        replaced_matches=len(matches),
        replaced_records=sum(review.match_id is None for review in reviewed),
        replaced_links=sum(review.share_id is not None for review in reviewed),
    )


def follow_link(
    host: Host, link: str, visitor: int | None, *, replace: bool, delete: bool = False
) -> tuple[int, str]:
    """Spend a link. Returns its maker, and the token that this browser is known by from now on.

    `delete` is the last chance to delete the data of the player who is replaced.
    """
    offer = read_link(host, link, visitor)
    if offer.replaced_name and not replace:
        raise WouldReplaceError("This browser already has a player. Reload, and choose what becomes of them.")
    token = secrets.token_urlsafe(32)
    player = devices.spend_link(host.database, link, token, host.now())
    if player is None:
        raise DeadLinkError
    if delete and offer.replaced_name and visitor is not None:
        forget(host, visitor)
    return player, token
