"""Schemathesis sends each operation what its description allows and forbids, as a player with matches."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode, checks

from tests.web.playing import finish, start

pytestmark = pytest.mark.only_on("postgres")  # The stricter about what it is sent.

EXAMPLES = 5
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def match_ids(client):
    """Ids that exist, without which nearly every request would be a 404."""
    finished = finish(client, start(client))["id"]
    return [finished, start(client)["id"], start(client, mode="friends", seats=3)["id"]]


def test_no_request_gets_a_server_error_or_an_undocumented_reply(client, live_server, match_ids):
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operations = [found.ok() for found in schema.get_all_operations()]
    answered = set()

    def send(case):
        reply = case.call(base_url=live_server, cookies=dict(client.cookies))
        case.validate_response(reply, checks=CHECKS)
        if reply.status_code == 200:
            answered.add(case.operation.label)

    # Deleting comes last, so that the rest find the player's matches.
    for operation in sorted(operations, key=lambda operation: operation.method.upper() == "DELETE"):
        allowed = operation.as_strategy()
        forbidden = operation.as_strategy(GenerationMode.NEGATIVE)

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(allowed | forbidden)
        def attempt(case):
            send(case)
            if "match_id" in case.path_parameters and not case.path.endswith("/stream"):  # It never ends.
                for match_id in match_ids:
                    case.path_parameters["match_id"] = match_id
                    send(case)

        attempt()
    assert {"GET /api/matches/{match_id}", "GET /api/matches/{match_id}/record"} <= answered


def test_values_that_a_database_cannot_hold_are_refused(client, match_ids):
    """So few examples would seldom include these."""
    huge = 10**30
    replies = [client.get(path) for path in ("/api/reviews/%00", "/review/%00", "/join/%00")]
    for match in (f"/api/matches/{match_id}" for match_id in match_ids):
        replies += [client.post(f"{match}/{aid}", json={"ply": huge}) for aid in ("hint", "undo")]
        replies += [client.post(f"{match}/seats/{huge}/computer"), client.get(f"{match}/review?seat={huge}")]
    for text in (rb"\ud800", rb"\u0000"):
        replies.append(client.post("/api/me/link/follow", content=b'{"secret": "%s"}' % text))
    assert [reply.url for reply in replies if not reply.is_client_error] == []
