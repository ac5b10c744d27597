"""Jinja, with an environment for each language, so that even an imported macro speaks its reader's."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, pass_context, select_autoescape
from jinja2.runtime import Context
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from cassino.display.packs import pack_of
from cassino.display.rivals import RIVALS
from cassino.game.families import FAMILIES
from cassino.hosting.games import FIRST_GAME, GAME_OF, GAMES
from cassino.hosting.moments import WRITTEN
from cassino.text import ENGLISH, Language
from cassino.text.catalogues import script_catalogue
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
        template = _environment(language_of(request)).get_template(name)
        page = template.render({**addresses, "game": game_of(request), **(context or {})})
        return HTMLResponse(page, status_code, headers)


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
    for name in ["gettext", "ngettext", "pgettext", "npgettext"]:
        jinja.globals[name] = _wording_parameters(jinja.globals[name], language)
    locale = Locale.parse(language.tag, sep="-")
    jinja.filters |= {
        "say": language.say,
        "date": partial(format_date, locale=locale),
        "number": partial(_number, locale=locale),
        "with_local_times": _with_local_times,
    }
    jinja.globals |= {"language": language, "families": FAMILIES, "birds": RIVALS, "pack_of": pack_of}
    jinja.globals |= {"games": GAMES, "game_of": GAME_OF, "first_game": FIRST_GAME}
    if language != ENGLISH:
        jinja.globals["script_catalogue"] = htmlsafe_json_dumps(
            script_catalogue(language), ensure_ascii=False
        )
    return jinja


def _wording_parameters(translate: Any, language: Language) -> Callable[..., Any]:
    """Left to Jinja, a Message within a template's sentence would come out in English."""

    @pass_context
    def translated(context: Context, /, *english: object, **parameters: Any) -> Any:
        return translate(context, *english, **{name: language.say(each) for name, each in parameters.items()})

    return translated


def _number(value: float, decimals: int = 0, *, locale: Locale) -> str:
    return format_decimal(round(value, decimals), f"#,##{0:.{decimals}f}", locale)


def _with_local_times(sentence: str) -> Markup:
    """Mark the moments that a sentence names, for local-time.js."""
    marked = r'<time datetime="\g<day>T\g<time>Z" data-local="moment">\g<0></time>'
    return Markup(WRITTEN.sub(marked, str(escape(sentence))))
