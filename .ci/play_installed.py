"""Serve the installed package, load its pages and play a move against hard."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from cassino import _compiled

browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def post(url: str, body: object) -> Any:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    return json.load(browser.open(request, timeout=60))


def play(site: str) -> None:
    view = post(f"{site}/api/matches", {"mode": "solo", "level": "hard", "rules": "classic"})
    for page in ("/", "/rules", f"/match/{view['id']}"):
        files = re.findall(r'"(/static/[^"]+)"', browser.open(site + page).read().decode())
        assert files, f"{page} loads no style or script"
        assert all(browser.open(site + file).read() for file in files)
    view = post(f"{site}/api/matches/{view['id']}/moves", {"ply": 0, "move": f"{view['hand'][0]} trail"})
    assert view["ply"] == 2


assert _compiled.extensions(), "the wheel's compiled modules are not in use"
command = [
    str(Path(sys.executable).with_name("cassino")),
    "serve",
    "--port=0",
    "--database=sqlite:///games.db",
]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        assert server.stdout
        play(re.findall(r"http://[\d.]+:\d+", server.stdout.readline())[0])
    finally:
        server.terminate()
print("The wheel serves its pages and plays.")
