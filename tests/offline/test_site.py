"""Getting Pyodide, and the site that is made with it. A few small files stand in for Pyodide."""

import hashlib
import json
import posixpath
import re
import subprocess
import sys
import tarfile
import threading
from contextlib import ExitStack
from http.client import HTTPConnection
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from cassino.cli import app
from cassino.hosting.games import GAMES
from cassino.text.languages import TAGS
from cassino.web.guards.admission import OTHERS
from cassino.web.offline import pyodide
from cassino.web.offline.serving import offered_site


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder = tmp_path / "package"
    folder.mkdir()
    for name in pyodide.SHA256:
        (folder / name).write_text(name)
        monkeypatch.setitem(pyodide.SHA256, name, hashlib.sha256(name.encode()).hexdigest())
    monkeypatch.setenv("CASSINO_PYODIDE", str(tmp_path / "kept"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return folder


def fake_npm(folder, script):
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_pyodide_comes_through_npm_only_once(source, tmp_path):
    with tarfile.open(tmp_path / "packed", "w:gz") as archive:
        archive.add(source, "package")
    fake_npm(
        tmp_path, f'[ "$2" = {pyodide.PACKAGE} ] && /bin/mv {tmp_path}/packed pyodide-{pyodide.VERSION}.tgz'
    )
    assert offered_site() is None
    assert run("pyodide").exit_code == run("pyodide").exit_code == 0
    assert offered_site()


def test_each_failure_names_its_cause_and_writes_nothing(source, tmp_path):
    def refusal(*words):
        result = run("export", *words)
        assert result.exit_code == 1
        assert not (tmp_path / "site").exists()
        assert not pyodide.home().exists()
        return result.output

    assert "npm, which is not installed" in refusal(tmp_path / "site")
    fake_npm(tmp_path, "echo no network >&2; exit 1")
    assert "no network" in refusal(tmp_path / "site")
    assert "is not empty" in refusal(source, "--pyodide", source)
    assert "is a file" in refusal(tmp_path / "npm", "--pyodide", source)
    assert "does not hold Pyodide" in refusal(tmp_path / "site", "--pyodide", tmp_path / "nowhere")
    assert "does not hold Pyodide" in refusal(tmp_path / "site", "--pyodide", tmp_path / "npm")
    (source / "pyodide.asm.wasm").write_text("another")
    assert re.search("pyodide.asm.wasm .* hash", refusal(tmp_path / "site", "--pyodide", source))


def test_an_export_is_whole_and_has_only_relative_addresses(source, tmp_path):
    site = tmp_path / "site"
    assert run("export", site, "--pyodide", source).exit_code == 0
    for tag in TAGS:
        suffix = "" if tag == "en" else f"-{tag}"
        names = set(json.loads((site / f"files{suffix}.json").read_text())["sizes"])
        pages = {name for name in names if name.endswith(".html")}
        assert {f"{game}-match{suffix}.html" for game in list(GAMES)[1:]} < pages
        assert {name[-6:-4] for name in names if re.search(r"/\w\w\.txt$", name)} == {tag} - {"en"}
        for name in pages:
            page = (site / name).read_text()
            assert f'<html lang="{tag}"' in page
            linked = re.findall(r' (?:href|src|action|formaction)="([^"#?]+)', page)
            assert set(linked) <= {*names, "manifest.json"}, name
    for sheet in site.glob("*/static/css/**/*.css"):
        for address in re.findall(r'(?:url\(|@import )"(?!data:|#)([^"#]+)', sheet.read_text()):
            assert not posixpath.isabs(address)
            assert (sheet.parent / address).exists(), sheet
    assert not [
        file for file in site.glob("*/static/js/**/*.js") if re.search("[\"'`]/static/", file.read_text())
    ]

    with ZipFile(next(site.glob("*/python.zip"))) as archive:
        archive.extractall(tmp_path / "python")
    alone = [sys.executable, "-E", "-S", "-B", "-c", "import cassino.offline.api"]
    subprocess.run(alone, cwd=tmp_path / "python", check=True)


def test_a_server_offers_it_only_with_pyodide_and_loosens_only_the_workers_policy(source, client, web_app):
    assert "Keep for offline" not in client.get("/").text
    assert client.get("/offline/index.html").status_code == 404
    pyodide.get(source)
    web_app.state.offline_site = offered_site()
    assert 'data-front="scopa-it.html"' in client.get("/scopa", headers={"accept-language": "it"}).text
    release = client.get("/offline/files.json").json()["release"]
    scripts = f"/offline/{release}/static/js/offline"
    usual = client.get("/").headers["content-security-policy"]
    assert "wasm" not in usual
    for path in ("/offline/", "/offline/match.html", f"{scripts}/server.js"):
        assert client.get(path).headers["content-security-policy"] == usual
    worker = client.get(f"{scripts}/python.js")
    assert worker.headers["content-security-policy"] == f"{usual}; script-src 'self' 'wasm-unsafe-eval'"
    assert client.get(f"{scripts.replace(release, 'cassino-0')}/python.js").status_code == 404


@pytest.mark.only_on("sqlite")
def test_those_who_wait_for_the_site_to_be_made_hold_up_nobody_else(client, web_app):
    is_making, is_made = threading.Event(), threading.Event()

    def of_language(_language):
        is_making.set()
        is_made.wait()
        return {"index.html": b"made"}

    web_app.state.offline_site = SimpleNamespace(of_language=of_language)
    with ExitStack() as held:
        held.callback(is_made.set)
        waiting = [HTTPConnection(client.base_url.host, client.base_url.port) for _ in range(OTHERS.in_all)]
        for connection in waiting:
            held.callback(connection.close)
            connection.request("GET", "/offline/")
        assert is_making.wait(60)
        assert client.get("/healthz").status_code == 200
        is_made.set()
        assert {connection.getresponse().read() for connection in waiting} == {b"made"}
