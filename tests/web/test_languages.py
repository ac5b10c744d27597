"""Which language a request is answered in, and that no reader is given another's."""

import json
import re
from contextlib import ExitStack

import pytest

from cassino.hosting.people.generated_names import all_generated, is_generated
from cassino.text import ENGLISH
from cassino.text.languages import TAGS, language_named, preferred_tag
from tests.web.playing import offered_moves, send, start

pytestmark = pytest.mark.only_on("sqlite")
NOWHERE = "There is nothing at this address."


def said(tag, english):
    words = language_named(tag).catalogue.gettext(english)
    assert (words == english) == (tag == "en")
    return words


def reader_of(new_client, tag):
    client = new_client()
    client.headers["accept-language"] = tag
    return client


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        ("", "en"),
        ("es", "es"),
        ("ES-419", "es"),
        ("sv-FI,fi;q=0.9,en;q=0.8", "sv"),
        ("de-CH, de;q=0.9, it-CH ; q=0.8, en;q=0.7", "it"),
        ("en;q=0.4, fi;q=0.5", "fi"),
        ("it, es", "it"),
        ("es;q=0.1, it, es-MX", "it"),
        ("en-GB, es", "en"),
        ("es;q=0", "en"),
        ("es;q=0, fi;q=0.001", "fi"),
        ("de, *;q=0.5, sv;q=0.1", "en"),
        ("en;q=0, *", "es"),
        ("est, fil", "en"),
        ("es;q=nan, ;;,../fi, sv;q=0.2", "sv"),
    ],
)
def test_the_browser_chooses(accepted, tag):
    assert preferred_tag(accepted) == tag


@pytest.mark.parametrize("tag", TAGS)
def test_pages_refusals_and_the_manifest_are_in_the_language(new_client, tag):
    client = reader_of(new_client, f"{tag}-XX, en;q=0.5")
    page, refusal = client.get("/"), client.get("/api/nowhere")
    assert f'<html lang="{tag}"' in page.text
    assert page.text.count('id="catalogue"') == (tag != "en")
    assert refusal.json()["error"] == said(tag, NOWHERE)
    guarded = client.post("/api/matches", json={}, headers={"sec-fetch-site": "cross-site"})
    assert guarded.json()["error"] == said(
        tag, "That request came from another site. Open Cassino itself, and try again there."
    )
    for reply in (page, refusal, guarded, client.get("/service-worker.js")):
        assert "Accept-Language, Cookie" in reply.headers["vary"]
    assert "Language" not in client.get("/static/js/shared/text.js").headers.get("vary", "")

    manifest = new_client().get(re.search('rel="manifest" href="(.*?)"', page.text)[1]).json()
    english = client.get("/static/manifest.json").json()
    assert (manifest["lang"], manifest["description"]) == (tag, said(tag, english["description"]))


def test_a_choice_outweighs_the_browser_and_leads_back(new_client):
    client = reader_of(new_client, "it")
    behind = {"referer": "http://testserver/leaderboard?days=7"}
    chosen = client.post("/language/fi", headers=behind, follow_redirects=False)
    assert (chosen.status_code, chosen.headers["location"]) == (303, "/leaderboard?days=7")
    assert client.get("/api/nowhere").json()["error"] == said("fi", NOWHERE)
    assert client.post("/language/de").status_code == 404
    assert '<html lang="en"' in client.post("/language/en", follow_redirects=True).text
    assert list(client.cookies) == ["cassino_language"]

    unknown = client.get("/api/nowhere", headers={"cookie": "cassino_language=de"})
    assert unknown.json()["error"] == said("it", NOWHERE)


@pytest.mark.parametrize("behind", ["http://testserver//example.test", "/\\example.test", "http://[", ""])
def test_choosing_never_leads_to_another_site(client, behind):
    chosen = client.post("/language/es", headers={"referer": behind}, follow_redirects=False)
    assert chosen.headers["location"] in ("/example.test", "/")


def test_friends_at_one_table_each_read_their_own(new_client):
    spaniard, swede = reader_of(new_client, "es"), reader_of(new_client, "sv")
    spaniard.put("/api/me", json={"name": "Du"})
    path = f"/api/matches/{start(spaniard, mode='friends', seats=2)['id']}"
    swede.post(f"{path}/join", json={})
    for client in (spaniard, swede, spaniard, swede):
        view = client.get(path, headers={"cassino-view": "table"}).json()
        if view["turn"] == view["seat"]:
            send(client, view, offered_moves(view)[-1])

    for tag, client in [("es", spaniard), ("sv", swede), ("en", swede)]:
        view = client.get(path, headers={"cassino-view": "table", "accept-language": tag}).json()
        assert view["summary"][0] == said(tag, "Two players.")
        if client is swede:
            guest = said("sv", "Guest “{name}”").format(name="Du")
            assert view["players"][0]["name"] == (guest if tag == "sv" else "Du")


def test_each_stream_of_one_table_is_in_its_readers_language(new_client):
    spaniard, swede, finn = (reader_of(new_client, tag) for tag in ("es", "sv", "fi"))
    match_id = start(spaniard, mode="friends", seats=2)["id"]
    path = f"/api/matches/{match_id}"
    swede.post(f"{path}/join", json={})
    for player in (spaniard, swede):
        player.put(f"{path}/watching", json={"allowed": True})
    readers = {"es": (spaniard, path), "sv": (swede, path), "fi": (finn, f"/api/watch/{match_id}")}

    with ExitStack() as held:
        streams = {}
        for tag, (client, address) in readers.items():
            lines = held.enter_context(client.stream("GET", f"{address}/stream?view=table")).iter_lines()
            streams[tag] = (json.loads(line[5:]) for line in lines if line.startswith("data: "))
            assert next(streams[tag])["summary"][0] == said(tag, "Two players.")
        view = spaniard.get(path).json()
        mover = spaniard if view["turn"] == view["seat"] else swede
        view = mover.get(path).json()
        send(mover, view, offered_moves(view)[-1])

        for tag, (client, address) in readers.items():
            told = next(view for view in streams[tag] if view["ply"])["events"][-1]["text"]
            assert told == client.get(address).json()["events"][-1]["text"]
            assert told != client.get(address, headers={"accept-language": "en"}).json()["events"][-1]["text"]


def test_a_generated_name_is_in_its_owners_language(new_client):
    client = reader_of(new_client, "fi")
    start(client, level="easy")
    name = client.get("/api/me").json()["name"]
    assert is_generated(name)
    assert name in all_generated(language_named("fi"))
    assert name not in all_generated(ENGLISH)
