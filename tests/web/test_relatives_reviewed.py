"""A review of one of Cassino's relatives is shown in that game's pack, words and lessons."""

import re

import pytest

from cassino.game.record import write_record
from cassino.game.rules import Rules
from tests.playing import finished_match
from tests.web.reviewing import check_new_fields, second_try, upload, when_made


@pytest.mark.only_on("sqlite")
def test_an_uploaded_record_is_reviewed_in_its_own_terms(client):
    record = write_record(finished_match(Rules.named("escoba", target=None), 4))
    path = upload(client, record.encode()).json()["path"]
    review = path.replace("/review", "/api/reviews")
    made = when_made(client, review)
    check_new_fields(made)
    page = client.get(path).text
    assert 'data-suits="latin"' in page[: page.index("<head>")]
    assert 'class="theme" href="/escoba/learn' in page
    assert "Accuracy beside the levels" in page
    error = max(made["moves"], key=lambda move: move["loss"])
    said = [move["why"] for move in made["moves"]]
    lines = client.get(f"{review}/steps/{error['ply']}/lines").json()
    said += [haul["won"] for which in ("played", "best") for haul in lines[which]["hauls"]]
    assert not re.search("build|spade|casino|a sweep", " ".join(said))
    verdict = client.get(f"{review}/steps/{error['ply']}").json()["verdict"]
    board = client.get(
        f"/api/analysis/advice?position={verdict['analysis'].partition('?')[2].replace('&', '%26')}"
    )
    assert board.json()["moves"]
    assert error["played"][:2] in second_try(client, review, error["ply"])["hand"]
