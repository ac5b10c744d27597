"""Jinja, with an environment for each language, so that even an imported macro speaks its reader's."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, select_autoescape
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from cassino.display.packs import pack_of
from cassino.display.rivals import RIVALS, rival_titles
from cassino.game.families import FAMILIES
from cassino.hosting.games import FIRST_GAME, GAME_OF, GAMES
from cassino.hosting.moments import WRITTEN
from cassino.text import ENGLISH, Language, Message
from cassino.text.languages import TAGS
from cassino.text.scripts import script_catalogue
from cassino.web.games import game_of
from cassino.web.language import language_of


class Templates:
    def TemplateResponse(  # noqa: N802 (as Starlette names it)
        self,
        request: Request,
        name: str,
        context: Mapping[str, object] | None = None,
        status_code: int = 200,
        headers: Mapping[str, str] | None = None,
    ) -> HTMLResponse:
        # Behind a trusted proxy, the server has put the visitor's own scheme into the request.
        addresses = {"origin": str(request.base_url).rstrip("/"), "own_address": str(request.url)}
        site = {"game": game_of(request), "operator": request.app.state.operator}
        page = render(language_of(request), name, {**addresses, **site, **(context or {})})
        return HTMLResponse(page, status_code, headers)


def render(language: Language, name: str, context: Mapping[str, object]) -> str:
    return _environment(language).get_template(name).render(context)


@cache
def _environment(language: Language) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=select_autoescape(),
        extensions=["jinja2.ext.i18n"],
        finalize=language.say,
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(language.catalogue, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals |= _sentences(language)
    locale = Locale.parse(language.tag, sep="-")
    jinja.filters |= {
        "say": language.say,
        "date": partial(format_date, locale=locale),
        "number": partial(_number, locale=locale),
        "with_local_times": _with_local_times,
    }
    jinja.globals |= {
        "language": language,
        "language_names": _language_names(),
        "families": FAMILIES,
        "birds": RIVALS,
        "rival_titles": rival_titles,
        "pack_of": pack_of,
    }
    jinja.globals |= {"games": GAMES, "game_of": GAME_OF, "first_game": FIRST_GAME}
    if language != ENGLISH:
        jinja.globals["script_catalogue"] = htmlsafe_json_dumps(
            script_catalogue(language), ensure_ascii=False
        )
    return jinja


@cache
def _language_names() -> dict[str, str]:
    """Each in its own words."""
    return {tag: str(Locale.parse(tag).display_name).capitalize() for tag in TAGS}


class _Parameters:
    """Those of a template's sentence. Its translation may ask for one in a form, as `%(level:partitive)s`."""

    def __init__(self, language: Language, values: Mapping[str, object]) -> None:
        self._language, self._values = language, values

    def __getitem__(self, place: str) -> object:
        name, _, form = place.partition(":")
        value = self._values[name]
        if not form:
            return value.worded(self._language) if isinstance(value, Message) else value
        inflected = self._language.inflect(value, form)
        return Markup(inflected) if isinstance(value, Markup) else inflected


def _sentences(language: Language) -> dict[str, object]:
    """In place of Jinja's own, which would leave a Message within a sentence in English."""
    catalogue = language.catalogue

    def filled(sentence: str, values: Mapping[str, object]) -> Markup:
        return Markup(sentence) % _Parameters(language, values)

    return {
        "gettext": lambda english, /, **values: filled(catalogue.gettext(english), values),
        "pgettext": lambda context, english, /, **values: filled(
            catalogue.pgettext(context, english), values
        ),
        "ngettext": lambda one, many, count, /, **values: filled(
            catalogue.ngettext(one, many, count), {"num": count, **values}
        ),
        "npgettext": lambda context, one, many, count, /, **values: filled(
            catalogue.npgettext(context, one, many, count), {"num": count, **values}
        ),
    }


def _number(value: float, decimals: int = 0, *, locale: Locale) -> str:
    return format_decimal(round(value, decimals), f"#,##{0:.{decimals}f}", locale)


def _with_local_times(sentence: str) -> Markup:
    """Mark the moments that a sentence names, for local-time.js."""
    marked = r'<time datetime="\g<day>T\g<time>Z" data-local="moment">\g<0></time>'
    return Markup(WRITTEN.sub(marked, str(escape(sentence))))
