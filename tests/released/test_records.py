import pytest

import cassino

TAGS = {
    'CountOut "yes"': {"count_out": True},
    'Royal "yes"': {"royal": True},
    'AcesHigh "yes"': {"royal": True, "aces_high": True},
    'Spade "yes"': {"spade": True},
    'Draw "yes"': {"draw": True},
    'MatchingCourts "yes"': {"matching_courts": True},
    'BuildsInSums "yes"': {"builds_in_sums": True},
    'LastToAddOwns "yes"': {"last_to_add_owns": True},
    'OwnersMayTrail "yes"': {"owners_may_trail": True},
    'Sweeps "cancelling"': {"sweeps": "cancelling"},
    'Seats "3"': {"seats": 3},
    'Partners "yes"': {"seats": 4, "partners": True},
    'Target "none"': {"target": None},
    'Rules "twenty-one"': {},
}


def test_a_released_record_is_read_and_written_the_same(sample):
    saved = sample("version-1.txt").read_bytes()
    record = cassino.read_record(saved)
    assert (record.match.scores, record.tags["Player1"]) == ((12, 23), 'Zoë "Ace" [#1]')
    assert cassino.write_record(record.match, record.tags).splitlines() == saved.decode().splitlines()


def test_a_record_typed_from_real_cards(sample):
    record = cassino.read_record(sample("real-cards.txt").read_bytes())
    assert (record.match.over, record.match.ply, record.tags["Player2"]) == (True, 48, "Ann")


@pytest.mark.parametrize("tag", TAGS)
def test_each_rule_keeps_its_tag(tag):
    name = "classic" if TAGS[tag] else "twenty-one"
    match = cassino.new_match(cassino.Rules.named(name, **{"target": 11, **TAGS[tag]}), seed=1)
    while not match.over:
        match.play(cassino.computer_move(match.view(match.turn), "easy"))
    described = {"Event": "A test", "Practice": "yes", "Copied": "2", "StandIn1": "15 moves by easy"}
    text = cassino.write_record(match, described)
    assert {'[Format "Cassino 1"]', f"[{tag}]"} <= set(text.splitlines())
    record = cassino.read_record(text)
    assert (record.match.rules, record.match.moves, record.tags) == (match.rules, match.moves, described)


def test_the_shuffles_test_vector():
    match = cassino.new_match(seed=bytes(range(32)))
    dealt = (match.view(0).table, match.view(0).hand, match.view(1).hand)
    assert [" ".join(map(str, cards)) for cards in dealt] == ["2H 5H 7D 8H", "4C 6D 8D TD", "AC 2C 5C JD"]
