"""What axe-core finds on a page, in both themes."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe passes over text on a gradient, so the felt is made flat, at its lightest.
# This sheet also replaces the one that leaves pages unpainted.
FLATTEN = """() => {
  const flat = new CSSStyleSheet();
  flat.replaceSync("* {background-image: none !important} .felt {background: var(--felt-glow)}");
  document.adoptedStyleSheets = [flat];
}"""
VIOLATIONS = "async options => (await axe.run(options)).violations"
# Of axe's rules, only those about colour can differ between the themes.
BY_THEME = {"light": TAGS, "dark": ["cat.color"]}


def axe_faults(page):
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
        page.evaluate(FLATTEN)
    for theme, tags in BY_THEME.items():
        page.emulate_media(color_scheme=theme)
        rules = {"color-contrast-enhanced": {"enabled": False}}  # That one is AAA.
        options = {"runOnly": tags, "rules": rules, "resultTypes": ["violations"]}
        for rule in page.evaluate(VIOLATIONS, options):
            for node in rule["nodes"]:
                yield f"{theme}, {node['target']}: {node['failureSummary']}"
