"""Pages and replies in another language. tests/browser/test_every_reader.py reads every page."""

import json
import re

import pytest

from tests.text.pseudo import escapes, in_pseudo
from tests.web.playing import offered_moves, send, start
from tests.web.reviewing import upload

SENTENCES = {"error", "why", "summary", "words", "text", "label", "title", "name"}


def sentences(reply, is_worded=False):
    if isinstance(reply, dict):
        for key, value in reply.items():
            if key != "rules":
                yield from sentences(value, key in SENTENCES or (is_worded and key not in ("kind", "card")))
    elif isinstance(reply, list):
        for value in reply:
            yield from sentences(value, is_worded)
    elif isinstance(reply, str) and is_worded:
        yield reply


def catalogue_in(page):
    found = re.search(r'<script type="application/json" id="catalogue">(.*?)</script>', page)
    return found and json.loads(found[1])


def test_a_page_carries_only_its_scripts_messages_and_none_in_english(
    client, monkeypatch, in_pseudo_language
):
    page = client.get("/").text
    assert '<html lang="sv"' in page
    catalogue = catalogue_in(page)
    assert catalogue["button\x04Deal"] == in_pseudo("Deal")
    assert catalogue["Waiting for one more"] == [
        in_pseudo("Waiting for one more"),
        in_pseudo("Waiting for {count} more"),
    ]
    assert "Take, build, sweep" not in catalogue

    monkeypatch.undo()
    page = client.get("/").text
    assert '<html lang="en"' in page
    assert catalogue_in(page) is None
    assert not re.search("[\u0410-\u044f]", page)


def test_a_name_within_a_sentence_stays_text(client, in_pseudo_language):
    client.put("/api/me", json={"name": "<i>%s{x}"})
    start(client, mode="friends", seats=2)
    for path in ["/me", "/unfinished"]:
        assert "<i>" not in client.get(path).text
    assert "&lt;i&gt;%s{x}" in client.get("/me").text


@pytest.mark.parametrize("settings", [{"mode": "daily"}, {"level": "easy", "seats": 4, "partners": True}])
def test_a_match_is_told_in_the_language(client, in_pseudo_language, settings):
    view = start(client, **settings)
    path = f"/api/matches/{view['id']}"
    replies = [view, send(client, view, "?").json(), client.get(f"{path}/record").json()]
    replies.append(client.post(f"{path}/hint", json={"ply": view["ply"]}).json())
    while not view["over"]:
        replies.append(view := send(client, view, offered_moves(view)[-1]).json())
    said = {*sentences(replies), *re.findall('data-share="([^"]*)"', client.get("/").text)}
    assert len(said) > 20
    assert sorted(filter(escapes, said)) == []


def test_refusals_and_summaries_are_in_the_language(client, in_pseudo_language):
    replies = [
        client.get("/api/nowhere"),
        client.get("/api/me"),
        client.get("/api/matches/0"),
        client.put("/api/me", json={"name": ""}),
        client.post("/api/matches", json={"mode": "archive", "date": "2031-01-01"}),
        upload(client, "0"),
        client.get("/api/rules/summary", params={"house": '{"aces_high": true}'}),
        client.get("/api/rules/summary", params={"house": '{"royal": true, "draw": true}'}),
    ]
    for reply in replies:
        said = list(sentences(reply.json()))
        assert said
        assert not any(map(escapes, said)), said
