"""A whole game as an episode, in which the agents act in turn."""

from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from scout.arena.referee import LONGEST_ROUND
from scout.environment.actions import ACTIONS, NUMBERS, ScoutToShow, actions_of
from scout.environment.observation import observe
from scout.errors import MalformedError, integer
from scout.rules.game import Game
from scout.rules.moves import Scout, ScoutAndShow, Show
from scout.rules.standings import lead
from scout.rules.view import View

Observation = dict[str, NDArray[Any]]
_BOUND = 5 * LONGEST_ROUND  # no total gets so far: a move gives at most one chip


def env(players: int = 4, render_mode: str | None = None) -> AECEnv[str, Any, Any]:
    """With PettingZoo's checks that it is called in the right order."""
    return OrderEnforcingWrapper(ScoutEnv(players, render_mode))


class ScoutEnv(AECEnv[str, Any, Any]):
    metadata = {  # noqa: RUF012 - the base class declares it this way
        "name": "scout_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int = 4, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise MalformedError("render_mode must be None, 'ansi' or 'human'")
        self.render_mode = render_mode
        self.game = Game.new(players, 0)  # the true state, which is not for a policy
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(observe(self.game.view(0), True, None))
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(-_BOUND, _BOUND, (size,), np.int16),
                action_mask=Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Random()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `Game.new` does, and settles the deals of later resets without one."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            self._seeds = Random(integer(seed, "a seed"))
        self.game = Game.new(self.game.players, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._scouted: Scout | None = None
        self._await_next()

    def view(self, agent: str) -> View:
        """All that this agent may know, as our bots take it."""
        if agent not in self.possible_agents:
            raise MalformedError(f"the agents are {', '.join(self.possible_agents)}")
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view, acting = self.view(agent), agent == self.agent_selection
        flipping = self.game.round.flips[view.seat] is None
        row = observe(view, flipping, self._scouted if acting else None)
        mask = np.zeros(len(ACTIONS), np.int8)
        mask[list(self._legal) if acting else []] = 1
        return {"observation": np.array(row, np.int16), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or integer(action, "an action") not in self._legal:
            raise MalformedError(f"action {action} is not in the action mask of {agent}")
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._act(int(action))
        if self.game.round.over:
            self._end_round()
        elif len(self.game.round.log) >= LONGEST_ROUND:
            self.truncations = dict.fromkeys(self.agents, True)
        self._await_next()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode != "human":
            return str(self.game)
        print(self.game, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _act(self, number: int) -> None:
        action, scouted, self._scouted = ACTIONS[number], self._scouted, None
        if isinstance(action, bool):
            self.game = self.game.orient(self.game.round.flips.index(None), action)
        elif isinstance(action, ScoutToShow):
            self._scouted = action.scout
        elif scouted and isinstance(action, Show):
            self.game = self.game.play(ScoutAndShow(scouted, action))
        else:
            self.game = self.game.play(action)

    def _end_round(self) -> None:
        scores = self.game.scores()[-1]
        self.rewards = {agent: lead(scores, seat) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if self.game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            for seat, agent in enumerate(self.agents):
                won = seat in self.game.winners()
                self.infos[agent] = {"total": self.game.totals()[seat], "won": won}
        else:
            self.game = self.game.next_round()

    def _await_next(self) -> None:
        current = self.game.round
        seat = self.game.turn if current.oriented else current.flips.index(None)
        self.agent_selection = self.possible_agents[seat]
        self._legal = self._legal_actions()

    def _legal_actions(self) -> set[int]:
        if any(self.truncations.values()):
            return set()
        if not self.game.round.oriented:
            return {NUMBERS[False], NUMBERS[True]}
        made = map(actions_of, self.game.round.position.legal_moves())
        if self._scouted is None:
            return {actions[0] for actions in made}
        begun = NUMBERS[ScoutToShow(self._scouted)]
        return {actions[1] for actions in made if actions[0] == begun}
