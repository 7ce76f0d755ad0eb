"""The table is drawn unseen while the player chooses a way up."""

from scout import Game
from tests.web.stand_in import Elements
from tools.harness.games import seated


def test_the_table_that_is_drawn_ahead_holds_no_card_but_the_players_own(open_tab):
    tab = open_tab(seated(Game.new(5, 1)))
    assert tab.phase == "orient"
    ahead = Elements(tab.frame.ahead()).found
    assert [each["data-card"] for each in ahead if "data-card" in each] == tab.values("data-card")
    assert sum(each.get("id", "").startswith("seat-") for each in ahead) == 5
    tab.act("keep")
    assert tab.frame.ahead() == ""
