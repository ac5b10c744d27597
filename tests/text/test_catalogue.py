"""Every message can be found, and can be translated."""

import ast
import re
from string import Formatter

import pytest

from cassino.text import WordedError
from cassino.text.catalogues import PACKAGE, TEMPLATE, template_text
from cassino.web.app import routers
from tests.text.pseudo import messages

LITERALS = {"Message": 1, "Plural": 2, "InContext": 2}
"""How many of its first arguments each must be given as literals."""
FLOORS_OF_PAGES = ["game", "display", "coach", "hosting", "web"]
FOR_PROGRAMS = ("game/dealing.py", "game/position.py", "game/match.py", "game/record/writer.py")
"""What these refuse, only a program can ask."""


def calls(*floors):
    for file in (file for floor in floors for file in sorted((PACKAGE / floor).rglob("*.py"))):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield f"{file.relative_to(PACKAGE)}:{node.lineno}", node.func.id, node


def places(english):
    return {name for _, name, _, _ in Formatter().parse(english) if name is not None}


def kinds_of(error):
    return {error.__name__}.union(*map(kinds_of, error.__subclasses__()))


def test_the_template_is_current():
    assert TEMPLATE.read_bytes() == template_text(messages()), "Run `python3 run.py generate`."


@pytest.mark.parametrize(
    ("english", "context", "file"),
    [
        ("Two players.", None, "display/rules_summary.py"),
        ("Draw", "house rule", "game/families/cassino.py"),
        (("%(num)s day ago", "%(num)s days ago"), None, "web/templates/matches/unfinished-parts.html"),
        ("Error %(status)s", None, "web/templates/site/error.html"),
        (("Waiting for one more", "Waiting for {count} more"), None, "web/static/js/pages/friends/join.js"),
        ("Deal", "button", "web/static/js/pages/friends/set-up.js"),
    ],
)
def test_messages_are_found_in_each_kind_of_source(english, context, file):
    message = messages().get(english, context)
    assert message.id == english
    assert file in dict(message.locations)


def test_every_place_in_a_message_has_a_name():
    for message in filter(lambda message: message.id, messages()):
        for english in message.id if message.pluralizable else [message.id]:
            assert all(map(str.isidentifier, places(english))), english
            if any(file.endswith(".html") for file, _ in message.locations):
                assert not re.search("[%{]", re.sub(r"%%|%\(\w+\)s", "", english)), english


def test_python_gives_each_message_its_english_and_its_parameters():
    for where, name, call in calls("."):
        if name not in LITERALS:
            continue
        given = call.args[: LITERALS[name]]
        if isinstance(given[0], ast.Attribute | ast.Name):  # The English of a message made elsewhere.
            continue
        assert all(isinstance(each, ast.Constant) for each in given), where
        english = [each.value for each in given]
        context = english.pop(0) if name == "InContext" else None
        assert messages().get(english[0], context), where
        passed = {keyword.arg for keyword in call.keywords}
        if passed and None not in passed:
            assert set().union(*map(places, english)) - {"count"} <= passed, where


def test_scripts_give_each_message_its_english():
    unreadable = re.compile(r"""(?<!function )\bsay(Plural|InContext)?\((?!\s*["']).*""")
    scripts = [file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.js")]
    assert [call[0] for script in scripts for call in unreadable.finditer(script)] == []


def test_no_refusal_is_a_bare_string():
    routers()  # This imports every kind of refusal.
    refusals = kinds_of(WordedError)
    bare = [
        where
        for where, name, call in calls(*FLOORS_OF_PAGES)
        if name in refusals and call.args and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert [where for where in bare if not where.startswith(FOR_PROGRAMS)] == []
