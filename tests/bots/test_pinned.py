import json
from pathlib import Path

import pytest

from tests.bots.pinned import GAMES, decisions

RELEASED = dict(
    zip(GAMES, json.loads(Path(__file__).with_name("pinned.json").read_text()), strict=True)
)


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_easy_medium_and_hard_play_as_in_the_first_release(players, seed):
    assert decisions(players, seed) == RELEASED[players, seed].split("; ")
