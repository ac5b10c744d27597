import os
import shutil

import pytest


def installed(program):
    """The path of a server that a test needs. Only CI must have it."""
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not installed.")
    return path
