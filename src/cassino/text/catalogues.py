"""The catalogues: finding every message in the source, and keeping each language's file in step with them."""

import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural
from babel.messages.pofile import escape, write_po

from cassino.text.languages import TAGS, TRANSLATIONS, po_of
from cassino.text.scripts import PACKAGE, in_scripts
from cassino.text.translation import Key, entries

TEMPLATE = Path(__file__).with_name("messages.pot")
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
_KEYWORDS: dict[str, object] = {
    **dict.fromkeys(["Message", "_", "gettext"]),
    **dict.fromkeys(["Plural", "ngettext"], (1, 2)),
    **dict.fromkeys(["InContext", "pgettext"], ((1, "c"), 2)),
    "npgettext": ((1, "c"), 2, 3),
    "error_at": (2,),
}


def extracted() -> Catalog:
    """Every message of the Python, the templates and the scripts, with the files that use it."""
    found = Catalog(header_comment="# Made by `python3 run.py generate`.", fuzzy=False)
    uses = extract_from_dir(PACKAGE, _SOURCES, _OPTIONS, _KEYWORDS, ["Translators:"])  # type: ignore[arg-type]
    for file, _line, english, comments, context in uses:
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    for script, english, context, remarks in in_scripts():
        found.add(english, locations=[(script.as_posix(), 0)], auto_comments=remarks, context=context)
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
        file.touch()
        with po_of(tag) as po:
            translated = dict(entries(po))
        file.write_bytes(translation_text(tag, messages, translated).encode())


if __name__ == "__main__":
    bring_into_step(sys.argv[1:])
