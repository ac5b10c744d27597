"""Who may have a match's record and seed, and when."""

from cassino.cli.verifier import check_record
from cassino.game.record import read_record
from tests.web.playing import finish, look, refusal, start


def addresses(view):
    return f"/api/matches/{view['id']}/record", f"/match/{view['id']}/verify"


def test_a_finished_match_gives_its_player_a_record_that_verifies(client, new_client, seeds):
    view = start(client, level="easy")
    download, page = addresses(view)
    assert refusal(client.get(download)) == (409, "The record opens when the match is over.")
    assert seeds.numbered(0).hex() not in client.get(page).text

    finish(client, view)
    reply = client.get(download)
    record = read_record(reply.content)
    assert reply.headers["content-disposition"].startswith("attachment")
    assert list(record.tags) == ["Date", "Player1", "Computer2", "Engine"]
    assert {finding.outcome for finding in check_record(record, view["seed_hash"])} == {"ok"}
    assert [new_client().get(address).status_code for address in (download, page)] == [404, 404]


def test_a_dailys_record_and_seed_wait_until_its_day_has_closed(client, clock):
    view = finish(client, start(client, mode="daily"))
    download, page = addresses(view)
    clock.advance(hours=12, minutes=59)
    sealed = client.get(page).text
    status, sentence = refusal(client.get(download))
    assert status == 409
    assert "01:00 UTC on 2030-01-02" in sentence

    clock.advance(minutes=1)
    seed = look(client, view).json()["seed"]
    assert seed not in sealed
    assert "data-dealt" not in sealed
    assert seed in client.get(page).text
    record = read_record(client.get(download).content)
    assert record.tags["Event"] == "Daily 2030-01-01"
    assert {finding.outcome for finding in check_record(record, view["seed_hash"])} == {"ok"}
