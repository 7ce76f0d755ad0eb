"""The graph of the chance of winning."""

from itertools import pairwise

import pytest

from scout import Game
from tests.web.stand_in import Elements
from tools.harness.games import finished_game, played_out, seated
from web.review.analysis import FLIP
from web.review.chances import RULES_APART, Scale

FINISHED = finished_game(3, 1)


def stops(tab):
    return [e for e in Elements(tab.frame.html).found if e.get("id", "").startswith("stop-")]


def test_a_game_of_one_round_is_not_said_to_have_turned_in_it(open_tab):
    tab = open_tab(seated(played_out(Game.new(3, 1, one_round=True), 1)))
    tab.act("review")
    assert stops(tab)
    assert "above all" not in tab.text


def test_each_decision_has_a_stop_that_leads_to_it(open_tab):
    tab = open_tab(FINISHED)
    tab.act("review")
    own = [
        f"{number} {step}"
        for number, played in enumerate(FINISHED.game.rounds)
        for step in (FLIP, *(step for step, event in enumerate(played.log) if event.seat == 0))
    ]
    assert [stop["data-value"] for stop in stops(tab)] == own

    wide = next(stop for stop in stops(tab)[1:] if stop["data-vars"] != "--width:1")
    tab.act(wide["data-action"], wide["data-value"])
    assert "diagram better" in tab.values("class")
    for marked in ("aria-current", "step"), ("tabindex", "0"):
        assert [stop["id"] for stop in stops(tab) if marked in stop.items()] == [wide["id"]]


@pytest.mark.parametrize("chances", [[0.27, 0.02, 0], [0.55, 0.98, 1], [0.31, 0.38, 0.45]])
def test_the_line_uses_the_height_and_a_decided_game_keeps_off_the_edges(chances):
    low, middle, high = sorted(map(Scale(chances).up, chances))
    assert 0 <= low < 0.15 < middle < 0.85
    assert low + 0.7 < high <= 1


@pytest.mark.parametrize("chances", [[], [0], [1], [0.5], [0.001, 0.002], [0, 1]])
def test_there_are_labels_at_both_ends_and_they_keep_apart(chances):
    ups = list(Scale(chances).rules())
    assert (ups[0], ups[-1]) == (0, 1)
    assert all(above - below >= RULES_APART for below, above in pairwise(ups))
