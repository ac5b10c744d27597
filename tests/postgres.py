"""A PostgreSQL cluster of the tests' own, reached only by a socket in its own folder."""

import itertools
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

import psycopg
import pytest

from cassino.store.database.opening import open_database

OWNER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # It refuses to run as root.
SETTINGS = (
    "-c listen_addresses= -c fsync=off -c full_page_writes=off -c autovacuum=off -c shared_buffers=16MB"
)
# Waits for its input to close, which happens even if the tests are killed.
SWEEP = 'read -r _; "$0" stop --silent --mode immediate -D "$1/data"; rm -r "$1"'


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._numbers = itertools.count()

    def create(self):
        self._run("initdb", "--no-sync", "--auth=trust", "--username=cassino", "--no-locale", "-E", "UTF8")
        self.start()
        self._execute("CREATE DATABASE migrated")
        open_database(self._url("migrated")).close()

    def start(self):
        self._run("pg_ctl", "start", "--log=log", "-o", f"{SETTINGS} -k {self._folder}")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--mode", mode)

    @contextmanager
    def database(self, template="migrated"):
        name = f"test{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield self._url(name)
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _url(self, name):
        return f"postgresql://cassino@/{name}?host={self._folder}"

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=OWNER, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@contextmanager
def throwaway_cluster():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if initdb is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed.")
    # A socket's path must be short, and its folder within the owner's reach.
    folder = mkdtemp(prefix="cassino-postgres-", dir="/tmp")
    if OWNER:
        shutil.chown(folder, OWNER)
    programs = Path(initdb).resolve().parent
    sweeper = ["sh", "-c", SWEEP, programs / "pg_ctl", folder]
    with subprocess.Popen(sweeper, stdin=subprocess.PIPE, cwd="/", user=OWNER, start_new_session=True):
        cluster = Cluster(programs, folder)
        cluster.create()
        yield cluster
