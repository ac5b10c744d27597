import pytest


def test_a_lesson_is_played_with_no_cookie(client):
    page = client.get("/learn")
    start = client.get("/api/lessons/building").json()
    built = client.get("/api/lessons/building", params={"moves": "3D build 8 with 5C"}).json()
    taken = client.get("/api/lessons/building", params={"moves": "3D build 8 with 5C;8S take [8]"}).json()
    assert page.status_code == 200
    assert [reply["finished"] for reply in (start, built, taken)] == [False, False, True]
    assert [event["move"] for event in built["view"]["events"][1:]] == ["3D build 8 with 5C", "JC trail"]
    assert built["view"]["choices"]["8S"]["best"] == {"loose": [], "builds": [8]}
    assert (taken["view"]["turn"], taken["view"]["choices"]) == (None, {})
    assert not client.cookies


@pytest.mark.parametrize(
    ("path", "status", "sentence"),
    [
        ("juggling", 404, "nothing at this address"),
        ("sums?rules=chess", 404, "nothing at this address"),
        ("building?rules=scopa", 404, "nothing at this address"),
        ("single-card?rules=scopa&moves=7S take 3D 4H", 422, "must take"),
        ("must-take?rules=escoba&moves=5H trail", 422, "must"),
        ("sums?moves=9H trail", 422, "wins nothing"),
        ("sums?moves=9H take 4D 5S;JC trail", 422, "finished"),
        ("sums?moves=ZZ trail", 422, "card"),
        ("sums/selection?card=9H&builds=x", 422, "named by their totals"),
    ],
)
def test_a_bad_request_is_refused_in_a_sentence(client, path, status, sentence):
    reply = client.get(f"/api/lessons/{path}")
    assert reply.status_code == status
    assert sentence in reply.json()["error"]
