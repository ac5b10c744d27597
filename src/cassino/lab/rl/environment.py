"""The PettingZoo AEC environment. An agent keeps the turn until it has spelt a move (see `spelling`)."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from cassino.game.cards import HIGH_ACE, PACK
from cassino.game.errors import CassinoError, IllegalMoveError
from cassino.game.match import Match
from cassino.game.moves import Move
from cassino.game.rules import Rules
from cassino.game.shuffle import SEED_BYTES, computer_seed
from cassino.game.view import View
from cassino.lab.rl.spelling import STEPS, Spelling
from cassino.players.levels import level_named

Observation = dict[str, NDArray[Any]]

CARD_ROWS = 9
BUILD_ROWS = 6
NUMBERS = 11
OBSERVED = CARD_ROWS * len(PACK) + BUILD_ROWS * HIGH_ACE + NUMBERS
HIGHEST_NUMBER = 255


class Environment(AECEnv[str, Any, Any]):
    metadata = {  # noqa: RUF012 - as PettingZoo declares it
        "name": "cassino_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None, opponent: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise CassinoError(f'The only render mode is "ansi", not {render_mode!r}.')
        self.render_mode = render_mode
        self._opponent = None if opponent is None else level_named(opponent).choose
        self.possible_agents = [f"player_{seat}" for seat in range(1 if self._opponent else rules.seats)]
        self.action_spaces = {agent: spaces.Discrete(STEPS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST_NUMBER, (OBSERVED,), np.uint8),
                action_mask=spaces.Box(0, 1, (STEPS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rules = rules
        self._random = random.Random()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        self._match = Match(self._rules, self._random.randbytes(SEED_BYTES))
        self.agents = list(self.possible_agents)
        # A lone agent draws for its seat, or it would never learn to play as the dealer.
        first = self._random.randrange(self._rules.seats) if self._opponent else 0
        self._seats = {agent: seat for seat, agent in enumerate(self.agents, start=first)}
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._begin_turn()

    def _begin_turn(self) -> None:
        match = self._match
        while self._opponent and match.turn is not None and match.turn not in self._seats.values():
            match.play(self._opponent(match.view(match.turn), computer_seed(match.seed)))
        self.agent_selection = self.possible_agents[0 if self._opponent else match.rounds[-1].board.turn]
        self._spell(Spelling(match.view(self._seats[self.agent_selection])))

    def _spell(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._open = [] if self._match.over else spelling.open_steps()

    def step(self, action: int | None) -> None:
        if self._match.over:
            self._was_dead_step(action)
            return
        step = _unmasked(action, self._open)
        self._cumulative_rewards[self.agent_selection] = 0
        before = self._leads()
        then = self._spelling.after(step)
        if isinstance(then, Move):
            self._match.play(then)
            self._begin_turn()
        else:
            self._spell(then)
        self.rewards = {agent: now - before[agent] for agent, now in self._leads().items()}
        self.terminations = dict.fromkeys(self.agents, self._match.over)
        self._accumulate_rewards()

    def _leads(self) -> dict[str, float]:
        scores, sides = self._match.scores, self._rules.sides
        others = [(sum(scores[:sides]) - score) / (sides - 1) for score in scores]
        return {agent: scores[seat] - others[seat] for agent, seat in self._seats.items()}

    def observe(self, agent: str) -> Observation:
        view = self._match.view(self._seats[agent])
        if view.turn == view.seat:
            return _observation(view, self._spelling, self._open)
        return _observation(view, Spelling(view), [])

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        view = self._spelling.position
        builds = [f"[{build.total}]" for build in view.builds]
        table = " ".join([*(card.label for card in view.table), *builds])
        return f"Table: {table}\n{self.agent_selection}: {' '.join(card.label for card in view.hand)}"

    def close(self) -> None:
        """There is nothing to release."""


def policy_move(view: View, policy: Callable[[Observation], int]) -> Move:
    """The move that a policy spells, when it is shown each step just as the environment shows it."""
    if view.turn != view.seat:
        raise IllegalMoveError("It is not this seat's turn.")
    then: Spelling | Move = Spelling(view)
    while isinstance(then, Spelling):
        steps = then.open_steps()
        then = then.after(_unmasked(policy(_observation(view, then, steps)), steps))
    return then


def _unmasked(action: int | None, steps: list[int]) -> int:
    if action is None or action not in steps:
        raise IllegalMoveError(f"The action {action} is masked out. These are open: {steps}.")
    return int(action)


def _observation(view: View, spelling: Spelling, steps: list[int]) -> Observation:
    mask = np.zeros(STEPS, np.int8)
    mask[steps] = 1
    return {"observation": _encode(view, spelling), "action_mask": mask}


def _encode(view: View, spelling: Spelling) -> NDArray[np.uint8]:
    """Seats and sides are counted from the viewer's own."""
    rules = view.rules
    cards = np.zeros((CARD_ROWS, len(PACK)), np.uint8)
    builds = np.zeros((BUILD_ROWS, HIGH_ACE), np.uint8)
    numbers = np.zeros(NUMBERS, np.uint8)
    for row, group in enumerate(
        [view.hand, view.table, [spelling.card] if spelling.card else [], spelling.loose]
    ):
        cards[row, list(group)] = 1
    for build in view.builds:
        cards[4, list(build.cards)] = build.total
        builds[:2, build.total - 1] = build.multiple, build.total in spelling.builds
        builds[[2 + (owner - view.seat) % rules.seats for owner in build.owners], build.total - 1] = 1
    for place in range(rules.sides):
        side = rules.side_of(view.seat + place)
        cards[5 + place, list(view.piles[side].cards)] = 1
        numbers[[place, 4 + place]] = min(view.scores[side], HIGHEST_NUMBER), view.piles[side].sweeps
    takers = [view.dealer + 1 + ply for ply, move in enumerate(view.moves) if move.kind == "take"]
    if not takers and rules.family.deal.dealer_takes and any(pile.cards for pile in view.piles):
        takers = [view.dealer]
    last_taker = 1 + (takers[-1] - view.seat) % rules.seats if takers else 0
    numbers[8:] = (view.dealer - view.seat) % rules.seats, len(view.moves), last_taker
    return np.concatenate([cards.ravel(), builds.ravel(), numbers])
