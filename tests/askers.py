"""Doing something for a client at any address, without a request."""

from contextlib import contextmanager

from cassino.hosting.fairness.askers import ASKING, Asker, Asking


def asking(address, cookie="", gone=False):
    return Asking(Asker(address, cookie.encode()), lambda: gone)


@contextmanager
def asked_from(*who, **how):
    token = ASKING.set(asking(*who, **how))
    try:
        yield
    finally:
        ASKING.reset(token)
