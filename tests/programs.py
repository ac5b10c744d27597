import os
import shutil
import subprocess

import pytest


def installed(program):
    """The path of a server that a test needs. Only CI must have it."""
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not installed.")
    return path


def make_certificate(folder):
    """Self-signed, under the names that certbot gives its files."""
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
