"""Limits that act before a request has been read."""

import json
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest

from cassino.web.guards import bodies
from cassino.web.server import connections, serving
from cassino.web.server.connections import HEAD_BYTES, MOST_HEADERS, URL_BYTES

pytestmark = pytest.mark.only_on("sqlite")

BEGUN = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
WHOLE = BEGUN + b"\r\n"


@pytest.fixture
def connect(client, monkeypatch):
    def connected(sent=b""):
        address = (client.base_url.host, client.base_url.port)
        connection = opened.enter_context(socket.create_connection(address, timeout=30))
        connection.sendall(sent)
        return connection

    monkeypatch.setattr(serving, "TICKS_BETWEEN_LOOKS", 1)
    with ExitStack() as opened:
        yield connected


def answer(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read())


def refused(limit):
    return limit[0], {"error": str(limit[1])}


def read_to_the_end(connection):
    received = b""
    with suppress(ConnectionResetError):
        while more := connection.recv(1 << 20):
            received += more
    return received


def test_a_head_may_reach_each_limit_but_not_pass_it(connect):
    def url(size):
        return b"GET %s HTTP/1.1\r\n\r\n" % b"/healthz?".ljust(size, b"a")

    def head(size):
        return (BEGUN + b"Cookie: ").ljust(size - 4, b"a") + b"\r\n\r\n"

    def headers(number):
        return BEGUN + b"A: b\r\n" * (number - 1) + b"\r\n"

    for request, most, limit in (
        (url, URL_BYTES, connections.LONG_URL),
        (head, HEAD_BYTES, connections.LARGE_HEAD),
        (headers, MOST_HEADERS, connections.LARGE_HEAD),
    ):
        connection = connect()
        for _ in range(2):
            connection.sendall(request(most))
            assert answer(connection)[0] == 200
        for size in (most + 1, 10 * most):
            assert answer(connect(request(size))) == refused(limit)
    assert answer(connect(b"Hello\r\n\r\n")) == refused(connections.NOT_HTTP)


@pytest.mark.parametrize(
    "opening", [BEGUN, b"PUT /api/me HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\n"]
)
def test_an_endless_header_or_trailer_is_cut_off(connect, opening):
    connection = connect(opening + b"A: ")
    with pytest.raises(ConnectionError):
        connection.sendall(b"a" * 100_000_000)


def test_only_so_many_large_heads_may_be_arriving(connect, monkeypatch):
    monkeypatch.setattr(connections, "MOST_LARGE_HEADS", 1)
    large = BEGUN + b"A: " + b"a" * connections.SMALL_HEAD_BYTES
    first = connect(large)
    assert answer(connect(WHOLE))[0] == 200
    assert answer(connect(large)) == refused(connections.TOO_MANY)
    first.sendall(b"\r\n\r\n")
    assert answer(first)[0] == 200


def test_silent_and_slow_connections_are_closed_but_a_kept_one_stays(connect, monkeypatch):
    kept, slow_later = connect(WHOLE), connect(WHOLE)
    assert answer(kept)[0] == answer(slow_later)[0] == 200
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.5)
    monkeypatch.setattr(connections, "LINGER_SECONDS", 0.5)
    monkeypatch.setattr(bodies, "SENDING_SECONDS", 0)
    silent, slow, unread_body = connect(), connect(BEGUN), connect(BEGUN + b"Content-Length: 9\r\n\r\n")
    slow_later.sendall(BEGUN)
    assert answer(slow) == answer(slow_later) == refused(connections.TOO_SLOW)
    assert answer(unread_body)[0] == 200
    assert [read_to_the_end(each) for each in (silent, slow, slow_later, unread_body)] == [b""] * 4
    kept.sendall(WHOLE)
    assert answer(kept)[0] == 200


def test_requests_may_be_pipelined_but_not_without_end(connect):
    last = BEGUN + b"Connection: close\r\n\r\n"
    assert read_to_the_end(connect(WHOLE * 9 + last)).count(b" 200 OK") == 10
    assert read_to_the_end(connect(WHOLE * 99 + last)).count(b" 200 OK") == 0


class Fake:
    def __init__(self, address, awaits_reply=False):
        self.address, self.awaits_reply, self.transport, self.aborted = address, awaits_reply, self, False

    def abort(self):
        self.aborted = True


def test_a_full_server_closes_the_oldest_idle_connection_of_the_address_with_most():
    opened = [Fake("home"), Fake("flood", awaits_reply=True), Fake("flood"), Fake("flood"), Fake("school")]
    held = connections.Connections(most=4)
    for connection in opened:
        held.add(connection)
    assert [connection.aborted for connection in opened] == [False, False, True, False, False]
    for connection in opened:
        held.discard(connection)
    assert not held._by_address


def test_a_client_that_stops_reading_is_closed(connect, monkeypatch):
    stalled, end_if_overdue = [], connections.Connection.end_if_overdue

    def with_full_buffers(connection, now):
        if not stalled:
            stalled.append(connection)
            connection.transport.write(bytes(32_000_000))
        end_if_overdue(connection, now)

    monkeypatch.setattr(connections, "STALLED_SECONDS", 0)
    monkeypatch.setattr(connections.Connection, "end_if_overdue", with_full_buffers)
    connection, deadline = connect(), time.monotonic() + 30
    while not (stalled and stalled[0].has_gone()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert len(read_to_the_end(connection)) < 32_000_000
