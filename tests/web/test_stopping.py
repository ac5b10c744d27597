import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from cassino.web.app import create_app
from cassino.web.server.serving import Server, listen


@pytest.mark.only_on("sqlite")
def test_a_stopping_server_finishes_its_requests(host, monkeypatch):
    ready, begun, may_finish = queue.Queue(), threading.Event(), threading.Event()

    def slow_ping():
        begun.set()
        may_finish.wait(30)

    monkeypatch.setattr(host.database, "ping", slow_ping)
    with listen("127.0.0.1", 0) as listener, ThreadPoolExecutor() as background:
        server = Server(create_app(host), listener, ready.put)
        serving = background.submit(server.run)
        try:
            url = f"{ready.get(timeout=30)}/healthz"
            reply = background.submit(httpx.get, url, timeout=30, trust_env=False)
            assert begun.wait(30)
        finally:
            server.should_exit = True
        with pytest.raises(TimeoutError):
            serving.result(0.5)
        may_finish.set()
        assert reply.result().status_code == 200
