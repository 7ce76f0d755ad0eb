"""The adapter for the public bots, on a stand-in for their checkout."""

import sys
from pathlib import Path

import pytest

from scout import Scout, ScoutAndShow, Show, record
from scout.arena import Entrant, EntrantError, run
from tools.strength import public

COMMON = """
from types import SimpleNamespace as InformationState
"""
PLAYERS = """
from types import SimpleNamespace as Move

class PlanningPlayer:
    def flip_hand(self, hand):
        return hand[0][0] < hand[0][1]

    def select_move(self, state):
        us, lowest = state.current_player, Move(startPos=0, length=1)
        assert state.num_cards[us] == len(state.hand)
        assert (state.scout_benefactor >= 0) >= bool(state.table)
        if not state.table or (len(state.table) == 1 and state.hand[0][0] > state.table[0][0]):
            return lowest
        scout = Move(first=len(state.table) == 1, flip=True, insertPos=len(state.hand))
        if len(state.table) == 1 and state.can_scout_and_show[us]:
            return Move(scout=scout, show=lowest)
        return scout
"""
NEURAL = "from .players import PlanningPlayer as load_default_player"


@pytest.fixture
def neural(tmp_path):
    (tmp_path / "scout_engine").mkdir()
    for name, text in {"common": COMMON, "players": PLAYERS, "numpy_neural_player": NEURAL}.items():
        Path(tmp_path, "scout_engine", f"{name}.py").write_text(text)
    return Entrant("neural", (sys.executable, public.__file__, str(tmp_path)))


def test_their_moves_of_all_three_kinds_are_played(neural, tmp_path):
    run(neural, "easy", players=3, games=3, jobs=1, records=tmp_path / "games")
    games = [record.read(path.read_text()).game for path in sorted(tmp_path.glob("games/*"))]
    events = (e for seat, g in enumerate(games) for r in g.rounds for e in r.log if e.seat == seat)
    assert {type(event.move) for event in events} == {Show, Scout, ScoutAndShow}


def test_they_refuse_a_table_of_two(neural):
    with pytest.raises(EntrantError, match="for 3 to 5 players"):
        run(neural, "easy", players=2, games=2, jobs=1)
