"""A round of Scopa, from its cards to its count."""

from itertools import count

from playwright.sync_api import expect

from cassino.game.cards import codes
from cassino.game.match import Match
from cassino.game.rules import Rules


def choice_of_two(view):
    """A card of the hand that may take either of two single cards, and those."""
    for card in view.hand:
        alike = [loose for loose in view.table if loose.rank == card.rank]
        if len(alike) == 2 and str(card) == "QH":
            return codes(alike)
    return None


def test_a_round_of_scopa(page, table, seeds):
    first_views = (Match(Rules.named("scopa"), seeds.numbered(number)).view(0) for number in count())
    number, alike = next((n, found) for n, view in enumerate(first_views) if (found := choice_of_two(view)))
    seeds.choose(number)
    page.add_init_script("""localStorage.setItem("cassino.settings.v1", '{"tip-take": "done"}')""")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    view = table.deal(level="beginner", rules="scopa")
    table.open()
    assert {"latin.svg", "courts.svg"} & set(fetched) == {"latin.svg"}
    expect(page.get_by_role("group", name="Actions").get_by_role("button")).to_have_text(["Take", "Trail"])

    table.hand.get_by_role("button", name="knight of cups").tap()
    expect(table.note).to_contain_text("This card must take.")
    expect(table.action("Trail")).to_be_disabled()
    chosen = table.middle.get_by_role("button", pressed=True)
    (other,) = set(alike) - {chosen.get_attribute("data-card")}
    table.loose(other).tap()
    expect(chosen).to_have_attribute("data-card", other)

    table.from_menu("Settings")
    page.get_by_label("French suits").check()
    table.action("Done").tap()
    expect(table.held("QH")).to_have_accessible_name("queen of hearts")
    expect(table.held("QH").locator(".court-value")).to_be_visible()
    table.action("Take").tap()
    table.wait()
    view = table.view()
    assert view["moves"][0] == f"QH take {other}"

    view = table.post_until_last_card(view)
    table.open()
    table.tap_boldest(view)
    primiera = table.dialog.get_by_role("row").filter(has_text="Primiera")
    expect(primiera).to_be_visible()
    (primes,) = (line["primes"] for line in table.view()["events"][-1]["lines"] if "primes" in line)
    for prime, cell in zip(primes, primiera.get_by_role("cell").all(), strict=True):
        worths = [text.split()[-1] for text in cell.get_by_role("img").all_inner_texts()]
        assert sorted(worths) == sorted(map(str, prime["cards"].values()))
        expect(cell).to_contain_text(f"= {sum(map(int, worths))}")
