"""`cassino engine`."""

import sys


def engine() -> None:
    """Answer the engine protocol: one JSON request a line on standard input."""
    from cassino.lab.protocol.answers import serve

    serve(sys.stdin.buffer, sys.stdout)
