"""The game that a page is about. Its address says which, or else it is the one that was last chosen."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request

from cassino.hosting.games import FIRST_GAME, GAMES, SECTIONS, Game
from cassino.web.routing import PAGE_METHODS

CHOICE_COOKIE = "cassino_game"
"""Only static/js/shared/game.js sets it."""

_Page = TypeVar("_Page", bound=Callable[..., Any])


def remembered_game(request: Request) -> Game:
    return GAMES.get(request.cookies.get(CHOICE_COOKIE, ""), FIRST_GAME)


def game_of(request: Request) -> Game:
    addressed: Game | None = getattr(request.state, "game", None)
    return addressed or remembered_game(request)


async def _game(request: Request) -> Game:
    return game_of(request)


TheGame = Annotated[Game, Depends(_game)]


def page_of_each_game(router: APIRouter, page: str) -> Callable[[_Page], _Page]:
    """Serve a page at the address that it has in each game."""

    def serve(endpoint: _Page) -> _Page:
        for game in GAMES.values():
            if game.relative is None or not page.startswith(SECTIONS):
                addressing = [Depends(_addressed_to(game))]
                router.add_api_route(
                    game.at(page),
                    endpoint,
                    methods=PAGE_METHODS,
                    dependencies=addressing,
                    include_in_schema=False,
                )
        return endpoint

    return serve


def _addressed_to(game: Game) -> Callable[[Request], Awaitable[None]]:
    async def address(request: Request) -> None:
        request.state.game = game

    return address
