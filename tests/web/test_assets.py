import os

import pytest

from cassino.web.assets import static_files


def test_a_script_is_fetched_again_exactly_when_its_content_changes(client, tmp_path, monkeypatch):
    monkeypatch.setattr(static_files, "all_directories", [tmp_path])

    def install(text):
        (tmp_path / "table.js").write_text(text)
        os.utime(tmp_path / "table.js", (0, 0))

    install("one")
    first = client.get("/static/table.js")
    assert first.headers["cache-control"] == "no-cache"
    assert first.headers["content-type"].startswith("text/javascript")
    kept = {"if-none-match": first.headers["etag"], "if-modified-since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    assert client.get("/static/table.js", headers=kept).status_code == 304
    install("two")
    assert client.get("/static/table.js", headers=kept).text == "two"


@pytest.mark.parametrize(
    ("path", "kind"), [("fonts/text.woff2", "font/woff2"), ("img/cards/courts.svg", "image/svg+xml")]
)
def test_fonts_and_pictures_of_cards_are_not_asked_for_on_every_page(client, path, kind):
    headers = client.get(f"/static/{path}").headers
    assert (headers["content-type"], headers["cache-control"]) == (kind, "max-age=86400")


def test_views_are_compressed_and_never_cached(client):
    headers = client.post("/api/matches", json={}).headers
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-store")


def test_stylesheets_come_as_one_that_changes_with_any_of_them(client, tmp_path, monkeypatch):
    monkeypatch.setattr(static_files, "all_directories", [tmp_path])
    (tmp_path / "all.css").write_text('@import "b.css";\n@import "a.css";')
    (tmp_path / "a.css").write_text("a {}")
    (tmp_path / "b.css").write_text("b {}")
    first = client.get("/static/all.css")
    kept = {"if-none-match": first.headers["etag"]}
    assert first.text == "b {}\na {}"
    assert client.get("/static/all.css", headers=kept).status_code == 304
    (tmp_path / "a.css").write_text("i {}")
    assert client.get("/static/all.css", headers=kept).text == "b {}\ni {}"
