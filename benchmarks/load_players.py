"""The players of load.py. Locust runs this file, so it imports nothing of Cassino's."""

import json
import os
import random
import time
from pathlib import Path
from typing import Any

from locust import FastHttpUser  # type: ignore[import-not-found]
from serving import AS_THE_PAGE, View, next_move

PLAN = json.loads(Path(os.environ["LOAD_PLAN"]).read_text())
PACE_SECONDS = 4
BUSY = 429


class Visitor(FastHttpUser):  # type: ignore[misc]
    abstract = True
    may_wait = False
    cookie = ""

    def on_start(self) -> None:
        time.sleep(random.uniform(0, PACE_SECONDS))
        self.due = time.monotonic()

    def wait_time(self) -> float:
        """A slow reply does not put the next request off, so it can't lighten the load."""
        self.due += PACE_SECONDS
        return max(0, self.due - time.monotonic())

    def ask(self, name: str, method: str, path: str, body: object = None) -> Any:
        """The answer, or None if there is none yet."""
        headers = {**AS_THE_PAGE, "Accept-Encoding": "gzip"} | (
            {"Cookie": self.cookie} if self.cookie else {}
        )
        with self.client.request(
            method, path, name, json=body, headers=headers, catch_response=True
        ) as reply:
            if reply.status_code == BUSY and self.may_wait:
                reply.request_meta["name"] += " (busy)"
                reply.success()
            return reply.json() if reply.status_code == 200 else None


class Player(Visitor):
    abstract = True
    label: str
    table: dict[str, str]
    view: View | None = None
    move: dict[str, Any] | None = None

    def play(self) -> None:
        if self.view is None:
            self.view = self.ask(f"{self.label} start", "POST", "/api/matches", self.table)
            return
        if self.view["over"]:  # A newcomer takes the place of each player who finishes.
            self.cookie, self.view = "", None
            self.client.cookiejar.clear()
            self.play()
            return
        self.move = self.move or next_move(self.view)
        if after := self.ask(
            f"{self.label} move", "POST", f"/api/matches/{self.view['id']}/moves", self.move
        ):
            self.view, self.move = after, None

    tasks = (play,)


class Daily(Player):
    fixed_count = len(PLAN["daily"])
    label, table = "daily", {"mode": "daily"}

    def on_start(self) -> None:
        self.cookie = PLAN["daily"].pop()
        super().on_start()


class Hard(Player):
    abstract = not PLAN["hard"]
    fixed_count = PLAN["hard"]
    label, table = "hard", {"mode": "solo", "level": "hard"}
    may_wait = True


class Reviewing(Visitor):
    abstract = not PLAN["reviews"]
    fixed_count = len(PLAN["reviews"])
    may_wait = True

    def on_start(self) -> None:
        self.cookie, self.match_id = PLAN["reviews"].pop()
        super().on_start()

    def look(self) -> None:
        self.ask("review", "GET", f"/api/matches/{self.match_id}/review")

    tasks = (look,)
