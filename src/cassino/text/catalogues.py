"""The catalogues: finding every message in the source, and keeping each language's file in step with them."""

import re
import sys
from ast import literal_eval
from collections.abc import Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural
from babel.messages.pofile import escape, write_po

from cassino.text.languages import TAGS, TRANSLATIONS
from cassino.text.message import Language
from cassino.text.translation import Key, entries

TEMPLATE = Path(__file__).with_name("messages.pot")
PACKAGE = TEMPLATE.parents[1]
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
_KEYWORDS: dict[str, object] = {
    **dict.fromkeys(["Message", "_", "gettext"]),
    **dict.fromkeys(["Plural", "ngettext"], (1, 2)),
    **dict.fromkeys(["InContext", "pgettext"], ((1, "c"), 2)),
    "npgettext": ((1, "c"), 2, 3),
    "error_at": (2,),
}
# Babel's own reader of JavaScript misses a message that is a parameter of another.
_LITERAL = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_SAID = re.compile(rf"\bsay(?:\(|(Plural|InContext)\(\s*{_LITERAL},)\s*{_LITERAL}")
_REMARK = re.compile(r"// (Translators:.*)\n.*\Z")
_ASKED_FORM = re.compile(r"\{\w+:(\w+)\}")


def _in_scripts() -> Iterator[tuple[Path, str | tuple[str, str], str | None, list[str]]]:
    """The file, the English and the context of each, and any remark on the line above it."""
    for file in sorted(PACKAGE.rglob("*.js")):
        script = file.read_text(encoding="utf-8")
        for said in _SAID.finditer(script):
            kind, first, last = said.groups()
            english = literal_eval(f"{first}, {last}" if kind == "Plural" else last)
            context = literal_eval(first) if kind == "InContext" else None
            remarks = _REMARK.findall(script, max(0, said.start() - 250), said.start())
            yield file.relative_to(PACKAGE), english, context, remarks


def extracted() -> Catalog:
    """Every message of the Python, the templates and the scripts, with the files that use it."""
    found = Catalog(header_comment="# Made by `python3 run.py generate`.", fuzzy=False)
    uses = extract_from_dir(PACKAGE, _SOURCES, _OPTIONS, _KEYWORDS, ["Translators:"])  # type: ignore[arg-type]
    for file, _line, english, comments, context in uses:
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    for script, english, context, remarks in _in_scripts():
        found.add(english, locations=[(script.as_posix(), 0)], auto_comments=remarks, context=context)
    return found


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
    for _script, english, context, _remarks in _in_scripts():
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


def template_text(messages: Catalog) -> bytes:
    """With no date or line number, so that it changes only when a message does."""
    text = BytesIO()
    write_po(text, messages, width=110, omit_header=True, include_lineno=False)
    return text.getvalue()


def translation_text(tag: str, messages: Catalog, translated: Mapping[Key, list[str]]) -> str:
    """A .po file of just these messages, in alphabetical order, so that two people's changes merge."""
    plural = get_plural(tag)
    header = (
        f"Language: {tag}\nContent-Type: text/plain; charset=utf-8\nPlural-Forms: {plural.plural_forms}\n"
    )
    blocks = {("", ""): f'msgid ""\nmsgstr {_quoted(header)}\n'}
    for message in filter(lambda message: message.id, messages):
        one, *many = [message.id] if isinstance(message.id, str) else message.id
        fields = {"msgctxt": message.context, "msgid": one, "msgid_plural": many[0] if many else None}
        places = [f"msgstr[{form}]" for form in range(plural.num_plurals)] if many else ["msgstr"]
        given = translated.get((message.context, one), [""])
        texts = given + given[-1:] * len(places)  # Italian's form for millions is its plural again.
        fields |= zip(places, texts, strict=False)
        lines = (f"{field} {_quoted(text)}\n" for field, text in fields.items() if text is not None)
        blocks[one, message.context or ""] = "".join(lines)
    return "\n".join(block for _, block in sorted(blocks.items()))


def _quoted(text: str) -> str:
    lines = text.splitlines(keepends=True)
    return "\n".join(map(escape, ["", *lines])) if len(lines) > 1 else escape(text)


def bring_into_step(new_tags: list[str]) -> None:
    messages = extracted()
    TEMPLATE.write_bytes(template_text(messages))
    TRANSLATIONS.mkdir(exist_ok=True)
    for tag in [*TAGS[1:], *new_tags]:
        file = TRANSLATIONS / f"{tag}.po"
        translated = dict(entries(file.read_text(encoding="utf-8"))) if file.exists() else {}
        file.write_bytes(translation_text(tag, messages, translated).encode())


if __name__ == "__main__":
    bring_into_step(sys.argv[1:])
