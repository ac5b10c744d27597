"""The catalogues: finding every message in the source, and reading a translation of them."""

import re
from ast import literal_eval
from collections.abc import Iterator
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from cassino.text.message import Language

TEMPLATE = Path(__file__).with_name("messages.pot")
PACKAGE = TEMPLATE.parents[1]
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
_KEYWORDS: dict[str, object] = {
    **dict.fromkeys(["Message", "_", "gettext"]),
    **dict.fromkeys(["Plural", "ngettext"], (1, 2)),
    **dict.fromkeys(["InContext", "pgettext"], ((1, "c"), 2)),
    "error_at": (2,),
}
# Babel's own reader of JavaScript misses a message that is a parameter of another.
_LITERAL = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_SAID = re.compile(rf"\bsay(?:\(|(Plural|InContext)\(\s*{_LITERAL},)\s*{_LITERAL}")


def _in_scripts() -> Iterator[tuple[Path, str | tuple[str, str], str | None]]:
    """The file, the English and the context of each."""
    for file in sorted(PACKAGE.rglob("*.js")):
        for kind, first, last in _SAID.findall(file.read_text(encoding="utf-8")):
            english = literal_eval(f"{first}, {last}" if kind == "Plural" else last)
            yield file.relative_to(PACKAGE), english, literal_eval(first) if kind == "InContext" else None


def extracted() -> Catalog:
    """Every message of the Python, the templates and the scripts, with the files that use it."""
    found = Catalog(header_comment="# Made by `python3 run.py generate`.", fuzzy=False)
    uses = extract_from_dir(PACKAGE, _SOURCES, _OPTIONS, _KEYWORDS, ["Translators:"])  # type: ignore[arg-type]
    for file, _line, english, comments, context in uses:
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    for script, english, context in _in_scripts():
        found.add(english, locations=[(script.as_posix(), 0)], context=context)
    return found


def _one_of_each_form(language: Language) -> list[int]:
    """A count for each plural form, in the order of CLDR. A form that only fractions have gets any count."""
    rule = Locale.parse(language.tag).plural_form
    counts = {rule(count): count for count in (10**6, *range(200, -1, -1))}
    return [counts.get(form, 2) for form in _PLURAL_FORMS if form in rule.tags | {"other"}]


def script_catalogue(language: Language) -> dict[str, str | list[str]]:
    """The scripts' messages, as js/shared/text.js reads them."""
    catalogue = language.catalogue
    found: dict[str, str | list[str]] = {}
    for _script, english, context in _in_scripts():
        if isinstance(english, tuple):
            found[english[0]] = [catalogue.ngettext(*english, count) for count in _one_of_each_form(language)]
        elif context:
            found[f"{context}\x04{english}"] = catalogue.pgettext(context, english)
        else:
            found.setdefault(english, catalogue.gettext(english))
    return found


def template_text() -> bytes:
    """With no date or line number, so that it changes only when a message does."""
    text = BytesIO()
    write_po(text, extracted(), width=110, omit_header=True, include_lineno=False)
    return text.getvalue()


def language_of(translation: Catalog) -> Language:
    compiled = BytesIO()
    write_mo(compiled, translation)
    return Language(str(translation.locale).replace("_", "-"), GNUTranslations(BytesIO(compiled.getvalue())))


if __name__ == "__main__":
    TEMPLATE.write_bytes(template_text())
