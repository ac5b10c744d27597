"""What the ways to play with people say of a visitor's clubs and challenges."""

from cassino.hosting.challenges.lists import latest_news
from cassino.hosting.clubs.membership import own_clubs
from cassino.hosting.host import Host


def own_ways(host: Host, visitor: int | None) -> dict[str, object]:
    return {"clubs": own_clubs(host.database, visitor), "challenge_news": latest_news(host.database, visitor)}
