import gzip

import pytest
from typer.testing import CliRunner

from cassino import _compiled
from cassino.cli import app
from cassino.game.rules import Rules
from cassino.lab.training.learner import Learner
from cassino.lab.training.self_play import Examples, SelfPlay
from cassino.players.chance import Chance
from cassino.players.network.instinct import Instinct
from cassino.players.network.layers import Network
from cassino.players.network.weights import LEARNED, features_of, read_weights, weight_files
from tests.playing import RELATIVES

pytestmark = pytest.mark.skipif(not _compiled.extensions(), reason="too slow interpreted")


def played(rules, weights, rounds, frozen=None):
    examples = Examples(rounds)
    play = SelfPlay(rules, Network(weights), Chance(0), examples)
    if frozen:
        play.face(Instinct(rules, Network(frozen)))
    play.play_rounds(rounds)
    return examples


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("standard", Rules.named()),
        ("general", Rules.named(draw=True)),
        ("general", Rules.named(seats=3)),
        *((name, Rules.named(name)) for name in RELATIVES),
    ],
)
def test_a_shipped_network_foresees_its_own_play_better_than_an_untrained_one(name, rules):
    weights, learner = read_weights(LEARNED / f"{name}.gz", name), Learner(features_of(name))
    examples = played(rules, weights, 200)
    untrained = learner.learn(examples, 0)
    learner.start_from(weights)
    assert learner.whole_weights() == weights
    assert learner.learn(examples, 0) < 0.9 * untrained


def test_a_frozen_player_gives_no_examples():
    weights = read_weights(LEARNED / "standard.gz", "standard")
    both, one = (played(Rules.named(), weights, 20, frozen).size for frozen in (None, weights))
    assert 0.5 * both <= one < 0.6 * both


@pytest.mark.parametrize(
    "content", [b"text", gzip.compress(b"ab"), gzip.compress(bytes(999))[:20]], ids=["text", "short", "cut"]
)
def test_starting_from_what_is_not_weights_is_refused(tmp_path, content):
    (tmp_path / "start.gz").write_bytes(content)
    arguments = ["train", "general", str(tmp_path / "out.gz"), "--start", str(tmp_path / "start.gz")]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 2
    assert "not a file of weights" in result.output


def test_training_refuses_an_unknown_network_and_a_start_with_other_features(tmp_path):
    output = str(tmp_path / "out.gz")
    assert "Choose one of standard" in CliRunner().invoke(app, ["train", "classic", output]).output
    result = CliRunner().invoke(app, ["train", "scopa", output, "--start", str(LEARNED / "general.gz")])
    assert "not a file of weights" in result.output


def test_a_checkpoint_is_not_shipped_with_the_weights(tmp_path, monkeypatch):
    for name in ("scopa.gz", "scopa.npz"):
        (tmp_path / name).touch()
    monkeypatch.setattr("cassino.players.network.weights.LEARNED", tmp_path)
    assert weight_files() == [tmp_path / "scopa.gz"]
