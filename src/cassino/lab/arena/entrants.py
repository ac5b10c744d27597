"""Turn a player's name on the command line into something that moves."""

import platform
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from cassino.game.errors import CassinoError
from cassino.game.moves import Move
from cassino.game.round import Round
from cassino.lab.arena import yardsticks
from cassino.lab.arena.outside import OutsideEngine
from cassino.offline.levels import LIGHT
from cassino.players.levels import LEVELS, Player

Entrant = Callable[[Round, int], Move]

_NAMED: dict[str, Player] = {name: level.choose for name, level in LEVELS.items()} | {
    "hard-offline": LIGHT.choose,
    "random": yardsticks.random,
    "greedy": yardsticks.greedy,
    "bluffer": yardsticks.bluffer,
}
_SAMPLER = re.compile(r"sampler[ :_-]?([1-9][0-9]{0,4})")
_PYTHON_CLASS = re.compile(r"([\w.]+|.+\.py):\w+")


def entrant(name: str, level: str, patience: float, cleanup: ExitStack) -> Entrant:
    """Outside players run as processes, asked to play at `level` and given `patience` seconds a move."""
    if name == "peeker":
        return lambda played, seed: yardsticks.peek(played)
    player = fair_player(name, level, patience, cleanup)
    return lambda played, seed: player(played.view(played.board.turn), seed)


def fair_player(name: str, level: str, patience: float, cleanup: ExitStack) -> Player:
    """An entrant that needs only its own seat's view."""
    if name == "peeker":
        raise CassinoError("The peeker needs every hand face up, and a table shows it only its own.")
    return _built_in(name) or cleanup.enter_context(OutsideEngine(_command(name), level, patience)).choose


def short_name(name: str) -> str:
    """A class without its file, or a program without its folder and arguments."""
    if is_built_in(name):
        return name
    program, *arguments = _command(name)
    if arguments[-1:] == [name]:
        return name.rpartition(":")[2]
    scripts = (word for word in arguments if Path(word).is_file())
    return Path(next(scripts, program)).stem


def is_built_in(name: str) -> bool:
    return name == "peeker" or _built_in(name) is not None


def check_name(name: str) -> None:
    if not is_built_in(name):
        _command(name)


def _built_in(name: str) -> Player | None:
    found = _SAMPLER.fullmatch(name)
    return yardsticks.sampler(int(found[1])).choose if found else _NAMED.get(name)


def _command(name: str) -> list[str]:
    as_class = _PYTHON_CLASS.fullmatch(name)
    hosted = [sys.executable, "-m", "cassino.lab.arena.class_host", name]
    if as_class and as_class[1].endswith(".py") and Path(as_class[1]).is_file():
        return hosted
    # A program's path needs no quotes when it stands alone.
    for words in ([name], _words(name)):
        if words and (program := shutil.which(words[0])):
            return [program, *words[1:]]
    if not as_class:
        raise CassinoError(
            f'There is no player or command "{name}". Name one of {", ".join(_NAMED)}, peeker or '
            "sampler40; a Python class, like bot.py:MyBot; or a command that speaks the engine protocol."
        )
    if as_class[1].endswith(".py"):
        raise CassinoError(f'There is no file "{as_class[1]}".')
    return hosted


def _words(command: str) -> list[str]:
    """As a shell splits them, but on Windows a backslash is part of a path. Empty if a quote is left open."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if platform.system() == "Windows":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError:
        return []
