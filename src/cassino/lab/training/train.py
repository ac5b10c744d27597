"""Train a network by self-play, from nothing or from another."""

import random
from array import array
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from cassino.game.families import FAMILIES
from cassino.game.rules import Rules
from cassino.lab.training.learner import Learner
from cassino.lab.training.self_play import Examples, SelfPlay
from cassino.players.chance import Chance
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import Network
from cassino.players.network.weights import features_of, write_weights

GAMES_A_PASS = 8
ROUNDS_A_GAME = 128
RATE = 1.5e-3


def _standard(chance: random.Random) -> Rules:
    return Rules.named("twenty-one" if chance.random() < 0.12 else "classic")


def _general(chance: random.Random) -> Rules:
    seats, partners = chance.choice([(2, False), (3, False), (4, False), (4, True)])
    name = "twenty-one" if seats == 2 and chance.random() < 0.25 else "classic"
    draw = chance.random() < 0.3
    if (seats > 2 or draw) and chance.random() < 0.6:
        return Rules.named(name, seats=seats, partners=partners, draw=draw)
    royal = chance.random() < 0.4
    switches = ("spade", "builds_in_sums", "last_to_add_owns", "owners_may_trail")
    settings = {switch: chance.random() < 0.3 for switch in switches}
    settings["aces_high" if royal else "matching_courts"] = chance.random() < 0.4
    settings["draw"] = draw
    sweeps = chance.choice(["scored", "scored", "unscored"])
    return Rules.named(name, seats=seats, partners=partners, royal=royal, sweeps=sweeps, **settings)


def _without_builds(name: str, chance: random.Random) -> Rules:
    """Over half the time as it is usually played."""
    family = FAMILIES[name]
    if chance.random() < 0.5:
        return Rules.named(name)
    seats = chance.choice(family.seats)
    partners = family.partners or (seats == 4 and chance.random() < 0.6)
    settings = {switch: chance.random() < 0.25 for switch in family.switches}
    return Rules.named(name, seats=seats, partners=partners, **settings)


GAMES: dict[str, Callable[[random.Random], Rules]] = {
    "standard": _standard,
    "general": _general,
    **{name: partial(_without_builds, name) for name in FAMILIES if not Rules.named(name).builds},
}


def train(
    network: str, rounds: int, output: Path, start: "array[int] | None" = None, frozen: Network | None = None
) -> Iterator[tuple[int, float]]:
    """Yield the rounds played and the error as it goes. Resumes from a checkpoint beside `output`.

    It goes on from the weights in `start`, more gently, and learns only to beat a `frozen` network.
    """
    learner = Learner(features_of(network))
    checkpoint = output.with_suffix(".npz")
    if checkpoint.exists():
        learner.load(checkpoint)
    elif start:
        learner.start_from(start)
    rate = RATE / 3 if start else RATE
    examples = Examples(GAMES_A_PASS * ROUNDS_A_GAME)
    while learner.rounds < rounds:
        examples.size = 0
        playing = Network(learner.whole_weights())
        chance, chooser = Chance((network, learner.rounds)), random.Random(learner.rounds)
        for _ in range(GAMES_A_PASS):
            rules = GAMES[network](chooser)
            play = SelfPlay(rules, playing, chance, examples)
            if frozen:
                play.face(Instinct(rules, frozen))
            play.play_rounds(ROUNDS_A_GAME)
        # The rate is steady for the first third, and then falls to nothing.
        error = learner.learn(examples, rate * min(1, 1.5 * (1 - learner.rounds / rounds)))
        learner.rounds += GAMES_A_PASS * ROUNDS_A_GAME
        if learner.rounds % (32 * GAMES_A_PASS * ROUNDS_A_GAME) == 0 or learner.rounds >= rounds:
            learner.save(checkpoint)
            write_weights(output, learner.whole_weights())
        yield learner.rounds, error
