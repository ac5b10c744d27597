"""Every page, dialog and seating is translated whole and passes axe. One walk serves both, for speed."""

import pytest

from cassino.hosting.people.generated_names import all_generated
from cassino.text import ENGLISH
from tests.browser.axe_faults import axe_faults
from tests.browser.tour import LEGS, PAGES
from tests.browser.tour.guide import WIDEST_NAME
from tests.text.pseudo import escapes, in_pseudo

NAMES = [WIDEST_NAME, *all_generated(ENGLISH)]
# Hidden words count too, since they may be shown later. Moments are in the browser's own language.
WORDS = """() => {
  const told = /^(alt|title|placeholder|aria-(label|description|valuetext|roledescription))$/;
  const wordsIn = (node) => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element) || node.translate === false) return [];
    if (node.matches("script, code, time[data-local], textarea")) return [];
    if (node.matches("noscript")) return [node.textContent.replace(/<.*?>/g, "")];
    if (node.matches("meta[name=description], [property$=title], [property$=description], [property$=alt]"))
      return [node.content];
    return [
      ...[...node.attributes].filter(({name}) => told.test(name)).map(({value}) => value),
      ...["::before", "::after"].flatMap((part) => getComputedStyle(node, part).content.match(/".*"/)),
      ...[...(node.content?.childNodes ?? node.childNodes)].flatMap(wordsIn),
    ];
  };
  return [...new Set(wordsIn(document.documentElement))].filter(Boolean);
}"""


def escaped_from(page):
    suspects = filter(escapes, page.evaluate(WORDS))
    return [words for words in suspects if escapes(words, [name for name in NAMES if name in words])]


@pytest.mark.parametrize("leg", LEGS)
def test_no_word_escapes_and_axe_finds_nothing(page, tour, in_pseudo_language, leg):
    found = {}

    def look(place):
        found.update(dict.fromkeys(map(repr, escaped_from(page)), place))
        if leg in PAGES:
            found.update(dict.fromkeys(axe_faults(page), place))

    tour.take(LEGS[leg], look, in_pseudo)
    assert not found, "\n".join(f"{place}: {fault}" for fault, place in found.items())


def test_a_word_that_escapes_is_found(page, live_server, in_pseudo_language):
    page.goto(f"{live_server}/nowhere")
    page.evaluate("""() => {
      document.querySelector("h1").append("Seen");
      document.querySelector("nav").setAttribute("aria-label", "Heard");
      document.styleSheets[0].insertRule('footer::after {content: "Drawn"}');
    }""")
    assert escaped_from(page) == ["Heard", "Seen", '"Drawn"']


def test_faint_words_are_found_in_both_themes(page, live_server):
    page.goto(f"{live_server}/nowhere")
    page.locator(".lead").evaluate("words => words.style.opacity = 0.3")
    faults = [fault.partition(":")[0] for fault in axe_faults(page) if "contrast" in fault]
    assert faults == ["light, ['.lead']", "dark, ['.lead']"]
