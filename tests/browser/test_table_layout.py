"""The fullest tables fit every screen."""

from itertools import pairwise

import pytest

SCREENS = [(320, 568), (390, 844), (844, 390), (768, 1024), (1440, 900)]
LOOSE = [rank + suit for suit in "CDH" for rank in "23456JQ"]
BUILDS = [
    {"total": 7, "cards": ["3S", "4S"], "multiple": False, "owners": [1]},
    {"total": 8, "cards": ["8C", "8D", "8H"], "multiple": True, "owners": [0]},
    {"total": 10, "cards": ["TC", "TH", "9C", "AC", "9D", "AD"], "multiple": True, "owners": [0, 1]},
]
HAND = ["7C", "7D", "8S", "TS", "KH", "KS", "5S", "6S", "JS", "QS"]
FULL_PILE = {"counts": [27, 10, 2], "prizes": ["AC", "AD", "AH", "AS", "2S", "TD"]}
NAMES = ["You", "W" * 24, "<b>عبد الرحمن</b>", "山田太郎" * 6]

FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.ariaLabel ?? node.textContent;
  const parts = shown(`.piece, .action, .aid, .scoreboard, .portrait, .tag-name, .stock, .heap,
    .news, .talk, .progress, .bar-link:not([hidden])`);
  const crosses = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1
    && b.top < a.bottom - 1;
  const solid = parts.filter((node) => !node.matches(".bar-link"));
  const held = shown(".hand > .piece");
  const isFan = (a, b) => held.includes(a) && held.includes(b);
  return [
    ...parts.filter((node) => box(node).right > innerWidth || box(node).bottom > innerHeight
      || box(node).left < 0).map((node) => `off the screen: ${name(node)}`),
    ...shown("html, .lane, .chair, .news, .bar").filter((node) => node.scrollWidth > node.clientWidth)
      .map((node) => `too wide: ${name(node)}`),
    ...shown(".race, .track, .pack").filter((node) => box(node).width < 8)
      .map((node) => `out of sight: ${node.className}`),
    ...held.slice(1).filter((node, i) => node.offsetLeft - held[i].offsetLeft < 0.55 * node.offsetWidth
      && node.offsetTop - held[i].offsetTop < 44)
      .map((node) => `hides its neighbour: ${name(node)}`),
    ...shown(".table .card").filter((node) => node.offsetWidth > held[0].offsetWidth)
      .map(() => "a card on the table is larger than the hand's"),
    ...solid.flatMap((a, i) => solid.slice(i + 1).filter((b) => !isFan(a, b) && crosses(box(a), box(b)))
      .map((b) => `${name(a)} covers ${name(b)}`)),
  ];
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
SMALLEST_TARGET = "nodes => Math.min(...nodes.flatMap(node => [node.offsetWidth, node.offsetHeight]))"


def open_crowded(table, loose, builds, seats=2, sides=2, held=6):
    view = table.deal(rules="twenty-one")
    view |= {"table": LOOSE[:loose], "builds": BUILDS[:builds], "piles": [FULL_PILE] * sides}
    view |= {"hand": HAND[:held], "deals_left": 0, "call": "Cards", "target": 21}
    view |= {"events": [], "scores": [20] * seats}
    if seats > 2:
        view["players"] = [
            {"name": NAMES[seat], "level": None, "side": seat % sides, "cards": 4, "away": True}
            for seat in range(seats)
        ]
    table.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))


@pytest.mark.parametrize(
    ("loose", "builds", "least_target", "seats", "sides", "held"),
    [
        (12, 0, 44, 2, 2, 6),
        (3, 0, 44, 4, 2, 10),  # The most that can lie there while a seat still holds ten.
        (12, 0, 24, 4, 2, 7),
        (20, 3, 24, 2, 2, 6),
        (20, 3, 24, 3, 3, 6),
        (20, 3, 24, 4, 4, 6),
        (12, 0, 44, 4, 2, 6),
    ],
)
def test_everything_is_in_sight_on_every_screen(table, loose, builds, least_target, seats, sides, held):
    open_crowded(table, loose, builds, seats, sides, held)
    table.open()
    assert table.middle.get_by_role("button").count() == loose + builds
    others = table.page.locator(".other-hands .tag-name").all_text_contents()
    assert others == (NAMES[1:seats] if seats > 2 else ["Gull"])
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(NEXT_FRAME)
        assert table.page.evaluate(FAULTS) == [], (width, height)
        assert table.page.get_by_role("button").evaluate_all(SMALLEST_TARGET) >= least_target, (width, height)


def test_five_cards_lie_together_on_every_screen(table):
    open_crowded(table, 5, 0)
    table.open()
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(NEXT_FRAME)
        places = table.places().values()
        reach = 1.2 * table.middle.get_by_role("button").first.bounding_box()["width"]
        assert abs(sum(x for x, _ in places) / 5 - table.middle.bounding_box()["width"] / 2) < reach / 2
        columns = sorted({x for x, _ in places})
        assert all(right - left < reach for left, right in pairwise(columns)), (width, height)


def test_an_ordinary_table_has_large_cards_on_a_phone(table):
    open_crowded(table, 6, 1, seats=4, sides=4)
    table.open()
    assert table.middle.get_by_role("button").evaluate_all(SMALLEST_TARGET) >= 80


def test_the_table_closes_up_in_the_middle_at_a_deal(table):
    view = table.deal()
    deal, *_ = view["events"]
    first = deal | {"table": LOOSE[:11], "hand": [], "cards": [1, 1]}
    take = {"type": "move", "kind": "take", "round": 1, "seat": 1, "card": "KS", "text": "", "sets": []}
    take |= {"loose": LOOSE[:8], "builds": [], "result": None, "piles": view["piles"]}
    table.page.route(f"**/api/matches/{table.match_id}", lambda route: route.fulfill(json=view))
    table.page.set_viewport_size({"width": 1280, "height": 720})

    def spots_after(*events):
        view.update(table=LOOSE[8:11], events=[event | {"step": step} for step, event in enumerate(events)])
        table.open()
        width = table.middle.get_by_role("button").first.bounding_box()["width"]
        felt = table.middle.bounding_box()
        return sorted(
            (round((x - felt["width"] / 2) / width, 1), round((y - felt["height"] / 2) / width, 1))
            for x, y in table.places().values()
        )

    assert all(abs(x) > 1 and y != 0 for x, y in spots_after(first, take))
    assert spots_after(first, take, deal | {"table": []}) == [(-1.1, 0), (0, 0), (1.1, 0)]
