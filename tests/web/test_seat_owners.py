import re

from tests.web.playing import look, offered_moves, refusal, send, start


def test_a_friend_can_neither_move_for_a_seat_nor_see_its_hand(client, new_client):
    guest = new_client()
    table = start(client, mode="friends")
    guest.post(f"/api/matches/{table['id']}/join")
    mover, other = (client, guest) if look(client, table).json()["turn"] == 0 else (guest, client)
    view = look(mover, table).json()
    assert refusal(send(other, view, offered_moves(view)[0], seat=view["seat"]))[0] == 409
    assert look(mover, table).json()["ply"] == 0
    seen = other.get(f"/api/matches/{table['id']}", params={"seat": view["seat"]}).json()
    assert seen["hand"]
    assert "hand" not in seen["players"][view["seat"]]
    del seen["points"]  # The scoring cards, wherever they are.
    assert not [card for card in view["hand"] if repr(card) in repr(seen)]


def test_every_route_of_a_match_is_closed_to_a_stranger(client, new_client):
    stranger = new_client()
    start(stranger)
    table = start(client, mode="friends", seats=3)
    bodies = {action: {"ply": 0, "move": "KH trail"} for action in ("moves", "tutor")}
    bodies |= {aid: {"ply": 0} for aid in ("hint", "undo")}
    bodies |= {"reactions": {"reaction": "luck"}, "watching": {"allowed": True}}
    statuses = {}
    for path, operations in client.get("/openapi.json").json()["paths"].items():
        action = path.rpartition("/")[2]
        if "{match_id}" in path and action not in ("join", "invitation"):
            address = re.sub(r"{\w+}", "1", path.replace("{match_id}", table["id"]))
            for method in operations:
                reply = stranger.request(method, address, params={"card": "AC"}, json=bodies.get(action))
                statuses[method, path] = reply.status_code
    assert len(statuses) > 10
    assert statuses == dict.fromkeys(statuses, 404)
