import re

from playwright.sync_api import expect

from cassino.coach.mistakes import mark
from cassino.game.cards import codes
from tests.browser.test_lessons import press, words
from tests.web.erring import with_mistakes


def test_mistakes_are_practised_until_none_is_due(table, page, client, host):
    _, turns = with_mistakes(client, host, 2)
    page.context.add_cookies(
        [{"name": name, "value": value, "url": table.server} for name, value in client.cookies.items()]
    )
    page.goto(f"{table.server}/mistakes")
    page.get_by_role("link", name="Practise now").tap()
    table.wait()
    expect(page.get_by_role("group", name="Unseen cards")).to_be_visible()
    view, played, _ = next(iter(turns.values()))
    best = mark(view, played, None).best
    table.select(str(best.card), codes(best.loose), best.builds)
    table.action(f"Build {best.total}" if best.kind == "build" else best.kind.capitalize()).tap()
    expect(words(page)).to_contain_text("Right!")
    expect(words(page)).to_be_focused()
    expect(page.get_by_text("It comes back in 3 days.")).to_be_visible()

    press(page, "Next (1)")
    press(page, "Show me")
    expect(words(page)).to_contain_text("The best move is")
    expect(table.hand.get_by_role("button", pressed=True)).to_have_count(1)
    press(page, "Done")
    expect(page).to_have_url(re.compile("/mistakes$"))
    expect(page.get_by_text("All done for now.")).to_be_visible()
