"""Playing over HTTP, as the table page does."""

AS_THE_PAGE = {"Cassino-View": "table"}


def start(client, **settings):
    reply = client.post("/api/matches", json={"mode": "solo", **settings})
    assert reply.status_code == 200, reply.text
    return reply.json()


def look(client, view):
    return client.get(f"/api/matches/{view['id']}")


def send(client, view, move, **changes):
    return client.post(f"/api/matches/{view['id']}/moves", json={"ply": view["ply"], "move": move, **changes})


def offered_moves(view):
    return [
        move
        for choice in view["choices"].values()
        for action in choice["actions"] or []
        for move in action["moves"].values()
    ]


def finish(client, view):
    while not view["over"]:
        view = send(client, view, offered_moves(view)[0]).json()
    return view


def refusal(reply):
    """The status and sentence of a reply, which must have the form of a refusal."""
    assert list(reply.json()) == ["error"]
    return reply.status_code, reply.json()["error"]
