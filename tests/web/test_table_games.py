"""What the table is told in Cassino's relatives."""

import json
import re
from itertools import count

import pytest

from cassino.display.choices import choices, choose_selection
from cassino.display.events import Teller, events, round_events
from cassino.display.pieces import pile_data
from cassino.display.table import rules_data, table_view
from cassino.display.viewer import Viewer
from cassino.game.cards import CARD_BY_CODE, codes
from cassino.game.dealing import Dealing
from cassino.game.match import Match
from cassino.game.notation import read_move
from cassino.game.round import Round
from cassino.game.rules import Rules
from cassino.game.view import Midway, Pile
from cassino.text import ENGLISH
from tests.playing import cards, finished_match, position, seed_of

VIEWER = Viewer(0, ["Ann", "Bo", "Cy", "Di"], ENGLISH)
GAMES = [
    ("scopa", {"napola": True, "re_bello": True, "ace_takes_all": True}),
    ("scopone", {}),
    ("escoba", {}),
    ("escoba", {"setenta": True, "seats": 3}),
    ("finnish", {}),
    ("swedish", {}),
]


def shown(match):
    viewer = Viewer(0, VIEWER.names[: match.rules.seats], ENGLISH)
    return table_view("table", match.rounds[-1], viewer, events(match, viewer))


def first_deal(rules, wanted):
    matches = (Match(Rules.named(rules), seed_of(number)) for number in count())
    return next(match for match in matches if wanted(match))


@pytest.mark.parametrize(("rules", "settings"), GAMES)
def test_no_unseen_card_is_named_and_the_lines_add_up_to_the_count(rules, settings):
    whole = finished_match(Rules.named(rules, target=None, **settings), 9)
    for step in range(0, len(whole.moves), 5):
        match = whole.before(step)
        known = match.view(0)
        seen = [*known.opening, *sum(known.hands, ()), *(move.card for move in known.moves)]
        assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(shown(match)))) <= set(codes(seen))
    told = shown(whole)["events"]
    by_side = zip(*(line["points"] for line in told[-1]["lines"]), strict=True)
    assert list(map(sum, by_side)) == told[-1]["points"]
    assert [event["step"] for event in told] == list(range(len(told)))


def test_a_primiera_names_each_suits_best_card_and_has_no_total_without_all_four():
    def prime(text):
        return pile_data(Rules.named("scopa"), Pile(cards(text), 0))["prime"]

    assert prime("7D 6D AH 5H KS 2C QC") == {"cards": {"2C": 12, "7D": 21, "AH": 16, "KS": 10}, "total": 59}
    assert prime("7D 7H 7S") == {"cards": {"7D": 21, "7H": 21, "7S": 21}, "total": 0}
    assert "prime" not in pile_data(Rules.named("escoba"), Pile(cards("7D"), 0))


def test_only_a_pile_with_the_settebello_is_starred():
    piles = [("scopa", "7D"), ("escoba", "7D"), ("scopa", "7H 6D"), ("classic", "7D 2S")]
    starred = ["starred" in pile_data(Rules.named(rules), Pile(cards(text), 0)) for rules, text in piles]
    assert starred == [True, True, False, False]


def test_the_dealers_opening_escoba_is_told_with_the_deal():
    match = first_deal("escoba", lambda match: match.rounds[0].opening_sweeps == 2)
    view = shown(match)
    (deal,) = view["events"]
    assert deal["text"].endswith("The table adds up to 30, so Bo takes it as dealer, for 2 escobas.")
    assert (len(deal["table"]), view["table"]) == (4, [])
    assert deal["taken"]["piles"] == view["piles"]
    assert deal["taken"]["earned"][1] >= 2


def test_a_table_of_kings_that_was_dealt_again_is_shown():
    match = first_deal("scopa", lambda match: "redealt" in round_events(match, 1, VIEWER)[0])
    (deal,) = events(match, VIEWER)
    (thrown,) = deal["redealt"]["tables"]
    assert sum(card[0] == "K" for card in thrown) >= 3
    assert "A table with three or four kings is dealt again. Bo deals 3 cards each." in deal["text"]
    with_other_cards = Match(match.rules, match.seed, dealings=[first_deal("scopa", bool).rounds[0].dealing])
    assert "redealt" not in events(with_other_cards, VIEWER)[0]


@pytest.mark.parametrize(
    ("rules", "settings", "ply", "scores", "move", "ending"),
    [
        ("scopa", {}, 1, (0, 0), "5S take 5C", ": a scopa!"),
        ("scopa", {}, 35, (0, 0), "5S take 5C", "scores nothing with the last card."),
        ("scopa", {"ace_takes_all": True}, 1, (0, 0), "AS take 5C", "scores nothing when an ace takes all."),
        ("escoba", {}, 35, (0, 0), "KS take 5C", ": an escoba!"),
        ("finnish", {}, 1, (9, 0), "5S take 5C", ": a mökki!"),
        ("finnish", {}, 1, (10, 0), "5S take 5C", "scores nothing once a side has 10 points."),
        ("finnish", {}, 41, (0, 0), "5S take 5C", "scores nothing in the last deal."),
        ("swedish", {}, 47, (0, 0), "5S take 5C", ": a tabbe!"),
    ],
)
def test_a_cleared_table_is_a_sweep_in_the_games_word_or_says_why_not(
    rules, settings, ply, scores, move, ending
):
    rules = Rules.named(rules, **settings)
    deal = ply // (2 * rules.deal_sizes[0])
    hands = (*[((), ())] * deal, ((), cards(move[:2])))
    midway = Midway(deal=deal, ply=ply, piles=(Pile((), 0),) * 2, builds=(), last_taker=None)
    played = Round(rules, 1, Dealing(cards("5C"), hands, midway), scores)
    event = next(Teller(played, 1, VIEWER).carry_on([read_move(move)]))
    assert event["text"].endswith(ending)
    assert (event["sweep"], "no_sweep" in event) == (ending[-1] == "!", ending[-1] == ".")


def test_with_no_building_only_taking_and_trailing_are_explained():
    offered = choices(position("7S 2D", "3C 5H", rules="escoba"), ENGLISH)
    assert offered["7S"]["why"] == {
        "take": "To take, select cards that make 15 with the 7♠.",
        "trail": "The 7♠ makes 15 with 3♣ and 5♥, and a card that can take must.",
    }
    assert offered["2D"]["why"]["take"] == "Nothing on the table makes 15 with the 2♦."
    seen = position("3S 8D", "5C", rules="swedish")
    answer = choose_selection(seen, CARD_BY_CODE["3S"], cards("5C"), [], ENGLISH)
    assert (answer["meant"], list(answer["why"])) == ("take", ["take"])


def test_cards_show_what_they_count_in_the_hand_and_what_they_score():
    def at_the_end(rules, **settings):
        return shown(finished_match(Rules.named(rules, target=None, **settings), 9))

    aces = ["AC", "AD", "AH", "AS"]
    assert at_the_end("finnish")["hand_values"] == {ace: [14] for ace in aces} | {"2S": [15], "TD": [16]}
    assert at_the_end("swedish")["hand_values"] == {ace: [1, 14] for ace in aces}
    escoba = at_the_end("escoba")
    assert (escoba["hand_values"], escoba["marked"]) == ({}, ["7D"])
    assert at_the_end("scopa", re_bello=True)["marked"] == ["7D", "KD"]


def test_the_help_tells_this_games_rules():
    def help_for(rules):
        return {entry["term"]: entry["text"] for entry in rules_data(Rules.named(rules), ENGLISH)["brief"]}

    scopa, finnish = help_for("scopa"), help_for("finnish")
    assert "7 is 21; 6 is 18; ace is 16; 5 is 15" in scopa["Primiera"]
    assert "knave 8, knight 9, king 10" in scopa["Cards"]
    assert "an ace counts 14. Played from the hand, the 2♠ counts 15." in finnish["Cards"]
    assert finnish["Most spades"].startswith("2 points")
    assert "Build" in help_for("classic").keys() - scopa.keys() - finnish.keys()


def test_the_summary_tells_what_sets_the_nordic_games_apart():
    swedish, finnish = (rules_data(Rules.named(name), ENGLISH)["summary"] for name in ("swedish", "finnish"))
    assert swedish[-3:] == [
        "Played from the hand, an ace counts 1 or 14.",
        "Clearing the table scores 1 point.",
        "1 point for the round’s last take.",
    ]
    assert "Played from the hand, the 10♦ counts 16." in finnish
    assert "last take" not in " ".join(finnish)


def test_with_one_deal_the_dealer_calls_nothing():
    assert shown(Match(Rules.named("scopone"), seed_of(1)))["call"] is None
