from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.cli.terminal import Terminal
from cassino.game.rules import Rules
from cassino.hosting.matches.set_up import agree_set_up
from cassino.lab.bench.random_play import play_random_rounds
from cassino.lab.training.learner import Learner
from cassino.lab.training.self_play import Examples, SelfPlay
from cassino.players.chance import Chance
from cassino.players.levels import ENGINE_VERSION
from cassino.players.network.layers import Network
from cassino.players.network.weights import features_of, read_weights


def run(*arguments, typed=None):
    ran = CliRunner().invoke(app, list(arguments), input=typed)
    assert ran.exit_code == 0, ran.output
    return ran.stdout


def test_a_match_in_the_terminal():
    shown = run("play", "--seed=1", typed="[bold]x\n99\nhelp\n" + "1\n" * 24)
    assert '"[bold]x" is not a move' in shown
    assert "Choose a number from 1 to" in shown
    assert "Most spades" in shown
    assert "Your score is" in shown


def test_typed_moves_in_the_terminal_and_leaving():
    hand = run("play", "--seed=1", typed="quit\n").partition("Hand")[2].split()
    shown = run("play", "--seed=1", typed=f"{hand[0]} take {hand[1]}\n{hand[0]} Trail\n")
    assert f"The {hand[1]} is not on the table." in shown
    assert f"You trail {hand[0]}." in shown
    assert "You left the match." in shown


def test_scopone_in_the_terminal_needs_no_seating():
    shown = run("play", "--rules=scopone", "--house=napola", "--seed=1", typed="1\n" * 10)
    assert "J, Q and K count 8, 9 and 10." in shown
    assert "♦ coins" in shown
    assert "build" not in shown
    assert "Primiera" in shown
    assert "Napola" in shown
    assert "Your score is" in shown


def test_resigning_in_the_terminal():
    shown = run("play", "--seed=1", typed="1\nResign\n")
    assert "You resigned. Your score is 0" in shown
    assert "You left" not in shown


@pytest.mark.parametrize(
    ("level", "house", "target"),
    [
        ("easy", {}, None),
        ("easy", {"spade": True}, 61),
        ("easy", {"count_out": True}, 21),
        ("easy", {"target": 31}, 31),
        ("medium", {}, 21),
    ],
)
def test_a_match_is_as_long_in_the_terminal_as_on_the_server(monkeypatch, level, house, target):
    dealt = []
    monkeypatch.setattr(Terminal, "__init__", lambda _, match, *rest: dealt.append(match.rules))
    monkeypatch.setattr(Terminal, "play", lambda _: None)
    options = [f"--house={name}" + ("" if value is True else f"={value}") for name, value in house.items()]
    run("play", "--level", level, *options)
    assert dealt == [agree_set_up("solo", level, "classic", house=house).rules]
    assert dealt[0].target == target


def test_the_version_is_the_packages_and_the_engines():
    assert run("--version") == f"cassino {version('cassino')} (engine {ENGINE_VERSION})\n"


def test_the_benchmarks_rounds_are_whole_rounds():
    assert 10 * 500 < play_random_rounds(Rules.named("twenty-one"), 500, Chance(0)) < 11 * 500


def test_training_writes_weights_and_resumes(tmp_path):
    output = tmp_path / "general.gz"
    run("train", "general", str(output), "--rounds=1")
    first = read_weights(output, "general")
    run("train", "general", str(output), "--rounds=1025")
    learner = Learner(features_of("general"))
    learner.load(tmp_path / "general.npz")
    assert learner.rounds == 2048
    assert learner.whole_weights() == read_weights(output, "general") != first


def test_learning_lowers_the_error():
    learner, examples = Learner(features_of("general")), Examples(40)
    SelfPlay(Rules.named(), Network(learner.whole_weights()), Chance(0), examples).play_rounds(40)
    errors = [learner.learn(examples, 0.003) for _ in range(40)]
    assert errors[-1] < errors[0] / 2
