"""The catalogues: finding every message in the source, and reading a translation of them."""

from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from cassino.text.message import Language

TEMPLATE = Path(__file__).with_name("messages.pot")
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"), ("**.js", "javascript")]
_OPTIONS = {"**.html": {"trimmed": "true", "silent": "false"}}
_KEYWORDS: dict[str, object] = {
    **dict.fromkeys(["Message", "say", "_", "gettext"]),
    **dict.fromkeys(["Plural", "sayPlural", "ngettext"], (1, 2)),
    **dict.fromkeys(["InContext", "sayInContext", "pgettext"], ((1, "c"), 2)),
    "error_at": (2,),
}


def extracted() -> Catalog:
    """Every message of the Python, the templates and the scripts, with the files that use it."""
    found = Catalog(header_comment="# Made by `python3 run.py generate`.", fuzzy=False)
    uses = extract_from_dir(TEMPLATE.parents[1], _SOURCES, _OPTIONS, _KEYWORDS, ["Translators:"])  # type: ignore[arg-type]
    for file, _line, english, comments, context in uses:
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    return found


def template_text() -> bytes:
    """With no date or line number, so that it changes only when a message does."""
    text = BytesIO()
    write_po(text, extracted(), width=110, omit_header=True, include_lineno=False)
    return text.getvalue()


def language_of(translation: Catalog) -> Language:
    compiled = BytesIO()
    write_mo(compiled, translation)
    return Language(str(translation.locale_identifier), GNUTranslations(BytesIO(compiled.getvalue())))


if __name__ == "__main__":
    TEMPLATE.write_bytes(template_text())
