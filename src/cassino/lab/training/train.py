"""Train a network by self-play, from nothing."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from cassino.game.rules import Rules
from cassino.lab.training.learner import Learner
from cassino.lab.training.self_play import Examples, SelfPlay
from cassino.players.chance import Chance
from cassino.players.network.layers import Network
from cassino.players.network.weights import write_weights

GAMES_A_PASS = 8
ROUNDS_A_GAME = 128
FIRST_RATE = 1e-3
LAST_RATE = 2e-5


def _standard(chance: random.Random) -> Rules:
    return Rules.named("twenty-one" if chance.random() < 0.15 else "classic")


def _general(chance: random.Random) -> Rules:
    seats, partners = chance.choice([(2, False), (3, False), (4, False), (4, True)])
    name = "twenty-one" if seats == 2 and chance.random() < 0.25 else "classic"
    if seats > 2 and chance.random() < 0.6:
        return Rules.named(name, seats=seats, partners=partners)
    royal = chance.random() < 0.4
    switches = ("spade", "builds_in_sums", "last_to_add_owns", "owners_may_trail")
    settings = {switch: chance.random() < 0.3 for switch in switches}
    settings["aces_high" if royal else "matching_courts"] = chance.random() < 0.4
    sweeps = chance.choice(["scored", "scored", "unscored"])
    return Rules.named(name, seats=seats, partners=partners, royal=royal, sweeps=sweeps, **settings)


GAMES: dict[str, Callable[[random.Random], Rules]] = {"standard": _standard, "general": _general}


def train(network: str, rounds: int, output: Path) -> Iterator[tuple[int, float]]:
    """Yield the rounds played and the error as it goes. Resumes from a checkpoint beside `output`."""
    learner = Learner(seed=0)
    checkpoint = output.with_suffix(".npz")
    if checkpoint.exists():
        learner.load(checkpoint)
    examples = Examples(GAMES_A_PASS * ROUNDS_A_GAME)
    while learner.rounds < rounds:
        examples.size = 0
        playing = Network(learner.whole_weights())
        chance, chooser = Chance((network, learner.rounds)), random.Random(learner.rounds)
        for _ in range(GAMES_A_PASS):
            SelfPlay(GAMES[network](chooser), playing, chance, examples).play_rounds(ROUNDS_A_GAME)
        error = learner.learn(
            examples, LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - learner.rounds / rounds) ** 2
        )
        learner.rounds += GAMES_A_PASS * ROUNDS_A_GAME
        if learner.rounds % (32 * GAMES_A_PASS * ROUNDS_A_GAME) == 0 or learner.rounds >= rounds:
            learner.save(checkpoint)
            write_weights(output, learner.whole_weights())
        yield learner.rounds, error
