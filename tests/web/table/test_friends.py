"""Friends on one device. `tests/e2e/test_friends.py` repeats their taps in a real browser."""

import re

import pytest

from scout import Game
from scout.session import Player, Session
from tests import positions
from tests.positions import ANN, BOB, BOT


def in_view(tab):
    """Every card that the page draws or names, upright."""
    traces = r'(\d+)/(\d+)"|data-fly="(\d+)-(\d+)|n(\d+) o(\d+)|(\d+), other end (\d+)'
    found = re.findall(traces, tab.frame.html)
    return {tuple(sorted(int(number) for number in trace if number)) for trace in found}


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("players", [(ANN, BOB), (ANN, BOT, BOB), (BOT, ANN, BOB, BOT, ANN)])
def test_friends_never_see_each_others_cards(open_tab, players, first):
    game = Game.start(Game.new(len(players), 3).deal._replace(first=first))
    tab = open_tab(Session(game, players, 1))
    draw, phases = tab.draw, set()
    holder = tab.session.to_act()  # whom the last handover named, until a bot moves

    def checked(frame):
        nonlocal holder
        draw(frame)
        phases.add(frame.phase)
        public, hands = tab.session.game.round.position
        if frame.phase in ("handover", "waiting"):
            holder = tab.session.to_act() if frame.phase == "handover" else None
        mine = hands[holder] if frame.phase in ("turn", "orient") else ()
        allowed = {card.upright() for card in (*mine, *public.table)}
        assert in_view(tab) == allowed or frame.phase == "round-over"

    tab.draw = checked
    assert tab.phase == "handover"
    tab.follow_hints(until="round-over")
    assert {"handover", "turn", "orient"} <= phases
    assert "undo" not in tab.values("data-action")
    tab.act("next")
    assert tab.phase == "handover"


def test_undo_among_friends_goes_through_a_handover(open_tab):
    tab = open_tab(positions.played(positions.dealt("", "", players=(ANN, BOB))))
    tab.act("next")
    tab.select("card 0 0")
    tab.act("confirm")
    assert "Pass to Bob" in tab.text
    assert "Ann: showed" in tab.text
    tab.act("undo")
    assert "Pass to Ann" in tab.text
    assert in_view(tab) == set()


def test_two_people_with_one_name_are_told_apart(open_tab):
    tab = open_tab(positions.dealt("", "", "", players=(Player("Alex"), BOT, Player("alex"))))
    assert "Pass to Alex (1)" in tab.text
    tab.act("next")
    tab.act("keep")
    assert "Pass to alex (3)" in tab.text


def test_a_screen_that_a_bot_brings_up_cannot_be_left_at_once(open_tab, monkeypatch):
    monkeypatch.setattr("web.table.screen.SETTLING_SECONDS", 60)
    tab = open_tab(positions.played(positions.dealt("", "", "", first=1, players=(ANN, BOT, BOB))))
    assert tab.phase == "handover"
    assert re.search(r'data-action="next"[^>]* disabled', tab.frame.html)
