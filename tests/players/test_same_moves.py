"""If a level's digest changes, raise ENGINE_VERSION. If medium's does, an upgrade changes a daily."""

import json
import os
import subprocess
import sys
from pathlib import Path

from cassino.players.levels import ENGINE_VERSION
from tests.players.transcripts import transcripts

PINNED = json.loads(Path(__file__).with_name("transcripts.json").read_text())


def test_the_levels_and_yardsticks_play_as_they_always_have():
    assert (ENGINE_VERSION, transcripts()) == ("1", PINNED)


def test_they_play_the_same_interpreted():
    command = [sys.executable, "-m", "tests.players.transcripts"]
    environment = os.environ | {"CASSINO_INTERPRETED": "1"}
    printed = subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2])
    assert json.loads(printed) == [False, PINNED]
