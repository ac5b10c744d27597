"""What an app that is sent one of our links finds there."""

import queue
import re
import threading
from html import unescape

import httpx
import pytest

from cassino.web.server.serving import Server, listen
from tests.web.playing import start

pytestmark = pytest.mark.only_on("sqlite")


def preview(reply):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', reply.text)
    assert len(tags) == len(dict(tags))
    return {name: unescape(content) for name, content in tags}


def test_each_kind_of_link_has_its_own_title_and_a_picture(client, new_client, live_server):
    invitation, stranger = f"/join/{start(client, mode='friends')['id']}", new_client()
    pictures = {"/": "cassino", "/daily": "daily", invitation: "people", "/analysis/table?hand=AH": "coach"}
    previews = {path: preview(stranger.get(path)) for path in pictures}
    assert len({shown["title"] for shown in previews.values()}) == len(pictures)
    for path, shown in previews.items():
        assert shown["url"] == live_server + path
        assert shown["image"] == f"{live_server}/static/img/previews/{pictures[path]}.jpg"
        assert stranger.get(shown["image"]).headers["content-type"] == "image/jpeg"


def test_addresses_are_the_visitors_own_behind_a_trusted_proxy_alone(client, web_app):
    forwarded = {"Host": "cards.example", "X-Forwarded-Proto": "https"}
    assert preview(client.get("/daily", headers=forwarded))["url"] == "http://cards.example/daily"
    ready = queue.Queue()
    with listen("127.0.0.1", 0) as listener:
        server = Server(web_app, listener, ready.put, ("127.0.0.1",))
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        try:
            reply = httpx.get(f"{ready.get(timeout=30)}/daily", headers=forwarded, trust_env=False)
        finally:
            server.should_exit = True
            thread.join()
    assert preview(reply)["url"] == "https://cards.example/daily"
    assert preview(reply)["image"] == "https://cards.example/static/img/previews/daily.jpg"
