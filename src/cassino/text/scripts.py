"""The messages of the scripts: finding them, and the catalogue of them that a page carries."""

import re
from ast import literal_eval
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel import Locale

from cassino.text.message import Language

PACKAGE = Path(__file__).parents[1]
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Babel's own reader of JavaScript misses a message that is a parameter of another.
_LITERAL = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_SAID = re.compile(rf"\bsay(?:\(|(Plural|InContext)\(\s*{_LITERAL},)\s*{_LITERAL}")
_REMARK = re.compile(r"// (Translators:.*)\n.*\Z")
_ASKED_FORM = re.compile(r"\{\w+:(\w+)\}")


def in_scripts() -> Iterator[tuple[Path, str | tuple[str, str], str | None, list[str]]]:
    """The file, the English and the context of each, and any remark on the line above it."""
    for file in sorted(PACKAGE.rglob("*.js")):
        script = file.read_text(encoding="utf-8")
        for said in _SAID.finditer(script):
            kind, first, last = said.groups()
            english = literal_eval(f"{first}, {last}" if kind == "Plural" else last)
            context = literal_eval(first) if kind == "InContext" else None
            remarks = _REMARK.findall(script, max(0, said.start() - 250), said.start())
            yield file.relative_to(PACKAGE), english, context, remarks


def _one_of_each_form(language: Language) -> list[int]:
    """A count for each plural form, in the order of CLDR. A form that only fractions have gets any count."""
    rule = Locale.parse(language.tag).plural_form
    counts = {rule(count): count for count in (10**6, *range(200, -1, -1))}
    return [counts.get(form, 2) for form in _PLURAL_FORMS if form in rule.tags | {"other"}]


@cache
def script_catalogue(language: Language) -> dict[str, object]:
    """The scripts' messages, as js/shared/text.js reads them."""
    catalogue = language.catalogue
    found: dict[str, object] = {}
    for _script, english, context, _remarks in in_scripts():
        if isinstance(english, tuple):
            found[english[0]] = [catalogue.ngettext(*english, count) for count in _one_of_each_form(language)]
        elif context:
            found[f"{context}\x04{english}"] = catalogue.pgettext(context, english)
        else:
            found.setdefault(english, catalogue.gettext(english))
    for form in sorted({form.lower() for form in _ASKED_FORM.findall(str(found))}):
        given = [(re.escape(usual), words) for usual, words in catalogue.forms.get(form, {}).items()]
        rules = [(pattern.pattern, words) for pattern, words in catalogue.rules.get(form, [])]
        found[f":{form}"] = [(f"^(?:{pattern})$", words) for pattern, words in [*given, *rules]]
    return found
