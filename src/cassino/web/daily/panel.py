"""Today's daily as one visitor stands with it, for templates/daily/panel.html."""

from typing import Annotated

from fastapi import Depends

from cassino.hosting.daily.dailies import Dailies
from cassino.hosting.daily.offer import daily_offer
from cassino.hosting.daily.result import daily_ending, spoiler_free
from cassino.hosting.matches.summary import summary
from cassino.hosting.people.profile import daily_streak
from cassino.text import Language
from cassino.web.games import TheGame
from cassino.web.routing import TheHost


async def _daily(host: TheHost, game: TheGame) -> Dailies:
    return host.daily.of(game.principal.rules)


TheDaily = Annotated[Dailies, Depends(_daily)]


def daily_panel(daily: Dailies, visitor: int | None, language: Language) -> dict[str, object]:
    offer, scores = daily_offer(daily, visitor), daily.scores_of(visitor)
    streak = daily_streak(scores, offer.day, offer.overdue.day if offer.overdue else None).current
    panel: dict[str, object] = {"offer": offer, "streak": streak, "score": scores.get(offer.day)}
    if offer.sitting is None:
        return panel
    if ending := daily_ending(daily, offer.sitting):
        return panel | {"ending": ending, "result": spoiler_free(offer.sitting)}
    return panel | {"daily": summary(offer.sitting, language)}
