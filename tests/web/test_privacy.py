import re

import pytest
from typer.testing import CliRunner

from cassino.cli import app

pytestmark = pytest.mark.only_on("sqlite")


def test_every_page_leads_to_it_and_reading_keeps_nothing(client):
    for path in ["/", "/rules", "/me", "/nowhere", "/privacy"]:
        page = client.get(path, headers={"accept": "text/html"}).text
        assert 'href="/privacy"' in page
        assert "Source code" not in page
    assert not client.cookies
    assert re.findall(r"\d+ (?:days|minutes)", page) == ["30 days", "30 days", "30 minutes", "400 days"]
    assert "They have given no contact." in page


@pytest.mark.parametrize(
    ("contact", "link"),
    [
        ("ann@cassino.example", "mailto:ann@cassino.example"),
        ('https://cassino.example/@ann?"<b>', "https://cassino.example/@ann?&#34;&lt;b&gt;"),
    ],
)
def test_it_names_the_operator_and_the_source(client, web_app, monkeypatch, contact, link):
    def serve(settings, _announce):
        monkeypatch.setitem(web_app.state._state, "operator", settings.operator)

    monkeypatch.setattr("cassino.web.server.running.run", serve)
    CliRunner().invoke(
        app, ["serve", "--contact", contact], env={"CASSINO_SOURCE_URL": "https://code.example"}
    )
    page = client.get("/privacy").text
    assert f'<a href="{link}"' in page
    assert '<a href="https://code.example">Source code</a>' in page


@pytest.mark.parametrize(
    ("option", "value"),
    [("--contact", "Ann"), ("--contact", "javascript:a@b"), ("--source-url", "code.example")],
)
def test_a_setting_that_is_no_address_is_refused(monkeypatch, option, value):
    monkeypatch.setattr("cassino.web.server.running.run", lambda *_: None)
    result = CliRunner().invoke(app, ["serve", option, value])
    assert result.exit_code == 2
    assert repr(value) in result.stderr
