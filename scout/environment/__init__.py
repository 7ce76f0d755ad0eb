"""SCOUT for reinforcement learning, as a PettingZoo environment. See docs/your-bot.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError('scout.environment needs its extra: pip install ".[pettingzoo]"')

from scout.environment.actions import actions_of
from scout.environment.aec import ScoutEnv, env

__all__ = ["ScoutEnv", "actions_of", "env"]
