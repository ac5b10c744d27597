"""The site's own pages as files in one folder, with addresses that are all relative."""

import re
from collections.abc import Collection, Iterator, Mapping

from cassino.coach.lessons.courses import COURSES
from cassino.coach.puzzles.kinds import KINDS
from cassino.hosting.games import FIRST_GAME, GAMES, Game
from cassino.hosting.people.ladder import Ladder
from cassino.players.levels import LEVELS
from cassino.text import ENGLISH, Language, Message
from cassino.web.friends.pages import set_up_choices
from cassino.web.templating import render

_ADDRESS = re.compile(r"(/[\w/-]*?)(?:(?<=/puzzles)/([\w-]+))?(?:\?([^#]*))?(#.*)?")
_LINK = re.compile(r'(<li[^>]*>\s*)?<a\b[^>]*?href="(/[^"]*)".*?</a>(?(1)\s*</li>)', re.DOTALL)


def suffix_of(language: Language) -> str:
    return "" if language.tag == ENGLISH.tag else f"-{language.tag}"


def file_at(path: str, language: Language) -> str:
    """`/scopa/learn` in Italian is `scopa-learn-it.html`. static/js/shared/place.js has the same rule."""
    return f"{path[1:].replace('/', '-') or 'index'}{suffix_of(language)}.html"


def _pages(game: Game) -> Iterator[tuple[str, str, Mapping[str, object]]]:
    """The address, template and context of each."""
    newcomer = {"newcomer": True, "remembered": FIRST_GAME, "levels": LEVELS, "ladder": Ladder(frozenset())}
    yield "/", "site/home.html", newcomer
    yield "/match", "matches/page.html", {"match_id": "", "has_company": True}
    yield "/friends", "friends/set-up.html", {**set_up_choices(game), "pair": ("", "")}
    yield "/rules", f"rules/{game.key}.html", {"rules": game.usual}
    if game.rules in COURSES:
        yield "/learn", "lessons/page.html", {"course": COURSES[game.rules]}
        puzzle = {"kind": KINDS[game.rules], "following": game.at("/puzzles/next?first=1")}
        yield "/puzzles", "puzzles/page.html", {**puzzle, "title": Message("Puzzle of the day")}


def pages(language: Language, offline: Mapping[str, object]) -> dict[str, str]:
    """By the names of their files. `offline` is what the templates are told of the site."""
    shared = {"offline": {**offline, "suffix": suffix_of(language)}}
    drawn = {
        game.at(page): render(language, template, {**context, **shared, "game": game})
        for game in GAMES.values()
        for page, template, context in _pages(game)
    }
    return {file_at(path, language): _relinked(page, drawn, language) for path, page in drawn.items()}


def _relinked(page: str, paths: Collection[str], language: Language) -> str:
    """A link to a page that needs a server is left out."""

    def relinked(link: re.Match[str]) -> str:
        if not (address := _ADDRESS.fullmatch(link[2])) or address[1] not in paths:
            return ""
        path, name, query, fragment = address.groups("")
        query = "&amp;".join(filter(None, [name and f"at={name}", query]))
        return link[0].replace(f'"{link[2]}"', f'"{file_at(path, language)}{query and "?"}{query}{fragment}"')

    return re.sub(r' formaction="[^"]*"', "", _LINK.sub(relinked, page))
