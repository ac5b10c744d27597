"""Run a Python class as an engine, so that its crashes and stalls stay in a process of its own."""

import json
import runpy
import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from cassino.lab.protocol.answers import view_from
from cassino.lab.protocol.requests import Choose

_NOT_THE_BOTS = (Path(__file__).parents[2], Path(json.__file__).parents[1])


def _load(name: str) -> Any:
    source, _, class_name = name.rpartition(":")
    if source.endswith(".py"):
        sys.path.insert(0, str(Path(source).parent))
    names = runpy.run_path(source) if source.endswith(".py") else vars(import_module(source))
    if class_name not in names:
        raise LookupError(f"{source} has no class {class_name}")
    return names[class_name]()


def _place(error: Exception) -> str:
    """The last line of the bot's own code that ran."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.is_file() and not any(map(file.is_relative_to, _NOT_THE_BOTS)):
            return f" ({file.name}, line {frame.lineno})"
    return ""


def main(name: str) -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # The class may print.
    bot = None
    for line in sys.stdin:
        request = Choose.model_validate_json(line)
        try:
            bot = bot or _load(name)
            answer = {"move": str(bot.choose(view_from(request), request.seed))}
        except Exception as error:
            answer = {"error": f"{type(error).__name__}: {error}{_place(error)}"}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
