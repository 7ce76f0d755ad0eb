"""A mistake's reason, the line that shows it, and the ways on to its chapter and its puzzles."""

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.coach.chapters import chapter_of
from scout.coach.explanation import Explanation, Idea
from tests import positions
from tests.web.stand_in import Elements
from tools.harness.games import finished_game
from web.review import study
from web.review.analysis import FLIP, Analysis, round_analysis
from web.ui.places import Route
from web.words.contrast import explained, line_ending

GUESS = "The others’ cards are a guess."


def at_a_mistake(open_tab, players=3, flip=False):
    """A review at a mistake that has a line, the view before it, and the reason."""
    session = finished_game(players, 1)
    tab = open_tab(session)
    tab.act("review")
    analysis = Analysis(session.game, 0)
    for number, step, _verdict in analysis.mistakes():
        if (step == FLIP) == flip:
            studied = analysis.rounds[number]
            studied.explanations.clear()  # of another test, whose storage was not this one
            tab.act("decision", f"{number} {step}")
            if studied.explanations[step].line:
                return tab, studied.decided(step), studied.explanations[step]
    pytest.fail("no such mistake")


def seating(tab):
    return tab.page.go.screen.mode.table.snapshot().seating


def press(tab, key):
    found = Elements(tab.frame.html).found
    (button,) = [each for each in found if each.get("data-key") == key and "disabled" not in each]
    tab.act(button["data-action"], button.get("data-value", ""))


@pytest.mark.parametrize(("players", "flip"), [(2, False), (3, False), (3, True)])
def test_the_line_is_played_on_the_table_with_words_for_each_move(open_tab, players, flip):
    tab, (view, _played), why = at_a_mistake(open_tab, players, flip)
    came_from, told, kept = tab.page.go.screen.place(), tab.text, dict(tab.storage.kept)
    assert "Thinking" not in tab.said[-1]
    tab.requests.clear()
    tab.act("show-me")
    assert explained(seating(tab), view, why) in told
    assert GUESS in tab.said[-1]
    for step, (public, hands) in enumerate(why.line.positions(view)):
        if step:
            press(tab, "ArrowRight")
            assert tab.said[-1] in tab.text
        assert tab.values("data-card") == [str(card) for card in public.table + hands[0]]
        assert GUESS in tab.text
        assert not tab.values("data-pick")
    assert line_ending(seating(tab), view, why.line) in tab.said[-1]

    press(tab, "ArrowLeft")
    before = tab.frame.html
    assert tab.reload().frame.html == before
    press(tab, "Escape")
    assert (tab.page.go.screen.place(), tab.storage.kept, tab.requests) == (came_from, kept, [])


def test_a_wrong_try_can_be_shown_and_back_returns_to_its_answer(open_tab):
    tab, (_view, played), _why = at_a_mistake(open_tab)
    tab.act("try")
    tab.play(played)
    answer = tab.frame.html
    tab.act("show-me")
    assert tab.phase == "show-me"
    tab.go_back()
    assert tab.frame.html == answer


def test_it_says_when_the_worker_fails_or_finds_no_line(open_tab, monkeypatch):
    tab, _decided, _why = at_a_mistake(open_tab)
    tab.version, tab.broken = "with no cache", "out of memory"
    tab.act("show-me")
    assert "out of memory" in tab.text
    monkeypatch.setattr("scout.review.explain", lambda *_: Explanation(Idea.NOTHING))
    tab.broken = ""
    tab.act("retry")
    assert "no clear example" in tab.text
    assert tab.values("data-action")[-1] == "back"


def test_a_mistake_leads_to_its_chapter_and_its_puzzles(open_tab):
    tab, _decided, why = at_a_mistake(open_tab)
    chapter, came_from = chapter_of(why.idea), tab.page.go.screen.place()
    for action, route in (("course", Route.COURSE), ("practise", Route.PUZZLE)):
        assert f'data-action="{action}" data-value="{chapter}"' in tab.frame.html
        tab.act(action, chapter)
        assert tab.page.go.screen.place().route is route
        tab.act("back")
        assert tab.page.go.screen.place() == came_from


def test_only_the_mistakes_in_sight_are_explained(open_tab):
    round_analysis.cache_clear()
    tab = open_tab(finished_game(2, 1))
    tab.act("review")
    assert [request["ask"] for request in tab.requests].count("explain") == 3
    assert "What to work on" in tab.text
    assert {"course", "practise"} <= set(tab.values("data-action"))


def test_the_advice_says_which_way_scout_and_show_went_wrong():
    view = positions.to_beat_a_run().game.view(0)
    scout = Scout("right", True, 1)
    spent = ScoutAndShow(scout, Show(0, 4))
    assert study.advice(view, spent, scout).startswith("Use your Scout & Show.")
    assert study.advice(view, scout, spent).startswith("Save your Scout & Show")
