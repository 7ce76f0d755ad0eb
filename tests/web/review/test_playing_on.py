"""From a solved mistake into a game against the bots."""

import pytest

from scout import link, record
from scout.coach.decisions import decisions
from scout.review import judge
from scout.session import Player
from tests import positions
from tests.web.stand_in import Elements, MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored
from web.review import quiz
from web.review.analysis import FLIP
from web.saves.format import Origin

FINISHED = finished_game(3, 1)
FRIENDS = FINISHED._replace(players=(Player("Ann"), Player("Bob"), Player("", "easy")))
UNDER_WAY = positions.two_players()


def asked(open_tab, session, seat, flip):
    """A tab at a mistake of this seat's, with another game under way. Also what is better."""
    number, view, played, verdict = next(
        (number, view, played, verdict)
        for number in range(3)
        for view, played in decisions(session.game.through(number), seat)
        if isinstance(played, bool) == flip and (verdict := judge(view, played)).mistake
    )
    tab = open_tab(storage=MemoryStorage(stored(UNDER_WAY)), fragment="#game=" + link.pack(session))
    place = quiz.place(session, seat, [(number, FLIP if flip else len(view.log))], learning=True)
    tab.go_to(place)
    return tab, view, played, verdict.best


def decide(tab, decision):
    if isinstance(decision, bool):
        tab.act("flip" if decision else "keep")
    else:
        tab.play(decision)


@pytest.mark.parametrize(("session", "seat"), [(FINISHED, 0), (FRIENDS, 1)])
@pytest.mark.parametrize("flip", [False, True])
def test_a_solved_mistake_goes_on_against_bots_as_practice(open_tab, session, seat, flip):
    tab, view, _played, best = asked(open_tab, session, seat, flip)
    before = tab.storage.data["game:g"]
    decide(tab, best)
    tab.act("play-on")

    copy, original = tab.session.game.round, session.game.rounds[view.round]
    assert (tab.session.people, copy.dealt) == ((seat,), original.dealt)
    assert tab.phase in ("turn", "round-over")
    if flip:
        assert copy.flips == (*original.flips[:seat], best, *original.flips[seat + 1 :])
    else:
        assert copy.log[: len(view.log) + 1] == view.after(best).log
    saves = tab.page.context.saves
    save = saves.load(saves.current)
    assert (save.origin, save.session.assisted) == (Origin.PRACTICE, True)
    assert tab.storage.data["game:g"] == before

    tab.go_back()
    assert "A good move" in tab.text
    tab.act("home")
    offered = [e for e in Elements(tab.frame.html).found if e.get("data-action") == "open"]
    assert offered[0]["data-value"] == "g"
    tab.act("open", "g")
    assert tab.session == UNDER_WAY


def test_it_is_offered_only_once_the_answer_is_known_and_a_reload_keeps_that(open_tab):
    tab, view, played, best = asked(open_tab, FINISHED, 0, flip=False)
    decide(tab, played)
    assert "There is a better move" in tab.reload().text
    assert "play-on" not in tab.values("data-action")
    tab.act("reveal")
    assert "Play on from the best move" in tab.reload().text
    tab.act("play-on")
    assert tab.session.game.round.log[len(view.log)].move == best


def test_the_review_plays_on_from_before_a_flip(open_tab):
    tab = open_tab(FINISHED)
    tab.act("review")
    tab.act("round", "1")
    tab.act("play-on")
    assert (tab.phase, tab.session.game.round.dealt) == ("orient", FINISHED.game.rounds[1].dealt)
    assert record.read(record.write(tab.session)) == tab.session
