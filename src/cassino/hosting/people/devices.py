"""Taking a player to another device, by a private link that works once."""

from dataclasses import dataclass
from datetime import timedelta

from cassino.game.errors import CassinoError
from cassino.hosting.errors import OutOfStepError
from cassino.hosting.people.generated_names import is_generated
from cassino.hosting.people.register import Register, new_token
from cassino.store.clubs import clubs_of
from cassino.store.history import match_ids
from cassino.store.people import maker_of_link, replace_link, spend_link
from cassino.store.reviews import reviews_of
from cassino.text import Message

LINK_MINUTES = 30
DEAD_LINK = Message("This link has expired, been used or been cut short. Make a new one on your page.")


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


def make_link(people: Register, player: int) -> str:
    """The secret of a new link. Any earlier link of this player's stops working."""
    link = new_token()
    replace_link(people.database, player, link, people.now() + timedelta(minutes=LINK_MINUTES))
    return link


def read_link(people: Register, link: str, visitor: int | None) -> Offer:
    maker = maker_of_link(people.database, link, people.now())
    if maker is None:
        raise CassinoError(DEAD_LINK)
    name = people.read(maker).name
    if visitor is None or visitor == maker:
        return Offer(name, already_here=visitor == maker)
    own_name = people.read(visitor).name
    matches, reviewed = match_ids(people.database, visitor), reviews_of(people.database, visitor)
    if not matches and not reviewed and is_generated(own_name) and not clubs_of(people.database, visitor):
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
    people: Register, link: str, visitor: int | None, *, replace: bool, delete: bool = False
) -> tuple[int, str]:
    """Spend a link. Returns its maker, and the token that this browser is known by from now on.

    `delete` is the last chance to delete the data of the player who is replaced.
    """
    offer = read_link(people, link, visitor)
    if offer.replaced_name and not replace:
        raise OutOfStepError(
            Message("This browser already has a player. Reload, and choose what becomes of them.")
        )
    people.room.for_addition()
    token = new_token()
    player = spend_link(people.database, link, token, people.now())
    if player is None:
        raise CassinoError(DEAD_LINK)
    if delete and offer.replaced_name and visitor is not None:
        people.forget(visitor)
    return player, token
