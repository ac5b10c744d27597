"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands.

Debian has no geckodriver, so Firefox is given them over its own protocol, Marionette.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest

PATIENCE_SECONDS = 60
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}
# Marionette's names for WebDriver's routes.
COMMANDS = {
    "url": "Navigate",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
    "window/rect": "SetWindowRect",
}


def until(answer, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answered := answer()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return answered


@contextmanager
def running(program, *arguments, home, **environment):
    path = shutil.which(program)
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not installed.")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **environment}
    with subprocess.Popen(
        [path, *arguments], env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    """Gives `send(route, **body)`."""
    lines = [
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in FIREFOX_PREFERENCES.items()
    ]
    (folder / "user.js").write_text("\n".join(lines))
    port_file = folder / "MarionetteActivePort"
    with ExitStack() as stack:
        stack.enter_context(
            running("firefox-esr", "--headless", "--marionette", "--profile", folder, home=folder)
        )
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS))
        replies = stack.enter_context(connection.makefile("rb"))

        def read():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def command(name, body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = read()
            assert error is None, error
            return (result or {}).get("value")

        read()
        command("NewSession", {})
        yield lambda route, **body: command(COMMANDS[route], body)


@contextmanager
def webkit(folder):
    """Gives `send(route, **body)`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = stack.enter_context(
            running("Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24", home=folder)
        )
        environment = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", home=folder, **environment))
        patient = httpx.HTTPTransport(retries=7)  # The driver takes a moment to listen.
        client = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=patient, timeout=PATIENCE_SECONDS)
        )

        def post(path, body):
            reply = client.post(path, json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        session = f"/session/{post('/session', {'capabilities': {}})['sessionId']}"
        stack.callback(client.delete, session)
        yield lambda route, **body: post(f"{session}/{route}", body)
