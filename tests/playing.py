"""Ways to set up and play games, shared by the tests."""

import random

from cassino.game.cards import PACK
from cassino.game.errors import RulesError
from cassino.game.families import FAMILIES
from cassino.game.match import Match
from cassino.game.notation import read_cards
from cassino.game.position import Build, Position, check_position
from cassino.game.rules import Rules
from cassino.game.shuffle import shuffles
from cassino.players.candidates import candidates

RELATIVES = ["scopa", "scopone", "escoba", "finnish", "swedish"]
THREE_KINGS = 2010
"""The first seed whose first 40-card pack opens with three kings."""
SWITCHES = [
    "count_out",
    "royal",
    "aces_high",
    "spade",
    "draw",
    "matching_courts",
    "builds_in_sums",
    "last_to_add_owns",
    "owners_may_trail",
]


def seed_of(number):
    return number.to_bytes(32)


def shuffled_pack(seed, round_number):
    return next(shuffles(PACK, seed, round_number))


def cards(text):
    return tuple(sorted(read_cards(text)))


def build(total, text, *owners):
    multiple = sum(card // 4 + 1 for card in cards(text)) > total
    return Build(total, cards(text), multiple, owners)


def position(hand, table, *builds, rules="classic", **settings):
    made = Position(Rules.named(rules, **settings), 0, cards(hand), cards(table), builds)
    check_position(made)
    return made


def random_rules(chance):
    """Any seating and any house rules that make sense together."""
    while True:
        settings = {switch: chance.random() < 0.4 for switch in SWITCHES}
        try:
            return Rules.named(
                chance.choice(["classic", "classic", "twenty-one"]),
                seats=chance.choice([2, 3, 4]),
                partners=chance.random() < 0.4,
                target=chance.choice([None, 11, 15]),
                sweeps=chance.choice(["scored", "unscored", "cancelling"]),
                **settings,
            )
        except RulesError:
            continue


def random_relative(name, chance):
    """Any seating and any settings of one of Cassino's relatives."""
    family = FAMILIES[name]
    seats = chance.choice(family.seats)
    partners = family.partners or (seats == 4 and chance.random() < 0.5)
    settings = {switch: chance.random() < 0.5 for switch in family.switches}
    return Rules.named(name, seats=seats, partners=partners, **settings)


def random_play(rules, number):
    """Yield one match before each of its random moves, and once more when it is over."""
    chance = random.Random(number)
    match = Match(rules, seed_of(number))
    while not match.over:
        yield match
        match.play(chance.choice(candidates(match.view(match.turn))))
    yield match


def finished_match(rules, number):
    *_, match = random_play(rules, number)
    return match
