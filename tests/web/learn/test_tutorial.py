import json

import pytest

from scout import IllegalMoveError, Reason, Show
from scout.rules.cards import numbers
from tests import positions
from tests.web.stand_in import Elements
from web.learn.lessons import LESSONS


def finish(tab):
    tab.act("flip")
    tab.follow_hints(until="game-over")


def main_action(tab):
    buttons = [e for e in Elements(tab.frame.html).found if "main" in e.get("class", "").split()]
    return buttons[-1]["data-action"]


def test_it_reaches_both_endings_and_stores_only_that_it_was_finished(open_tab):
    tab = open_tab()
    tab.act("tutorial")
    tab.act("keep")
    assert (tab.phase, "follow the lesson" in tab.text) == ("orient", True)
    assert tab.storage.kept == {}
    finish(tab)
    rounds = tab.session.game.rounds
    assert [played.position.public.ending for played in rounds] == ["emptied", "unbeaten"]
    assert sum(event.seat == 0 for played in rounds for event in played.log) == len(LESSONS) - 1
    assert tab.session.game.winners() == (0,)
    assert {key: json.loads(text) for key, text in tab.storage.kept.items()} == {
        "ledger:learned": {"tutorial": 1}
    }
    assert main_action(tab) == "home"
    assert "course" in tab.values("data-action")


def test_each_ruling_is_told_where_the_position_shows_it(open_tab):
    tab = open_tab()
    tab.act("tutorial")
    tab.act("flip")
    for words, table in (
        ("Even one card is a set", ()),
        ("the higher card wins, and a tie is not enough", (5,)),
        ("at equal size a match beats any run", (7, 8)),
        ("owner gains a chip", (8, 8, 8)),
        ("only what remains has to be beaten", (8, 7, 6, 5)),
        ("scouted empty", ()),
    ):
        if tab.phase == "round-over":
            assert "An empty hand ends the round" in tab.text
            tab.act("next")
        view = tab.session.game.view(0)
        assert (words in tab.text, numbers(view.public.table)) == (True, table)
        if table == (5,):
            with pytest.raises(IllegalMoveError) as tie:
                view.after(Show(numbers(view.hand).index(5), 1))
            assert tie.value.reason is Reason.TOO_WEAK
        tab.act("hint")
        tab.act("confirm")
    assert "pays nothing for their hand" in tab.text


def test_its_end_and_the_rules_give_each_deck_and_the_rules_for_two(open_tab):
    tab = open_tab()
    tab.act("sheet", "rules")
    pages = [tab.text]
    assert "On an empty table you must show" in tab.text
    tab.act("tutorial")
    finish(tab)
    for text in (*pages, tab.text):
        assert "2119/10312Every card with a 104119/1059None" in text
        assert "A scout costs you a chip" in text


@pytest.mark.parametrize("link", ["", "#puzzle=daily"])
def test_its_end_leads_back_to_where_it_was_entered(open_tab, link):
    tab = open_tab(positions.two_players(), fragment=link)
    place = tab.page.go.screen.place()
    tab.act("tutorial")
    finish(tab)
    tab.act(main_action(tab.reload()))
    assert tab.page.go.screen.place() == place


def test_escape_only_ever_cancels_a_selection(open_tab):
    tab = open_tab()
    tab.act("tutorial")
    while tab.phase != "game-over":
        keyed = [e for e in Elements(tab.frame.html).found if e.get("data-key") == "Escape"]
        assert {e["data-action"] for e in keyed} <= {"select"}
        if tab.phase == "turn":
            tab.act("hint")
        tab.act({"turn": "confirm", "orient": "flip"}.get(tab.phase, "next"))
