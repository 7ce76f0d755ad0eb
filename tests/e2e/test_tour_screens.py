"""The tour's screens, drawn under CPython and laid out by a browser."""

from scout import Game
from scout.levels import OPPONENTS
from scout.session import Session
from tests.e2e.stills import Still
from tests.e2e.test_access import AXE
from tests.e2e.test_online_screens import IN_VIEW, WINDOWS, assert_all_fit, in_every_language
from tests.e2e.test_stranger_screens import VIOLATIONS
from tests.web.conftest import clock, open_tab  # noqa: F401
from tests.web.tour.games import PLAYERS, beaten, finished, holding


def screens(open_tab):  # noqa: F811
    tab = open_tab(storage=beaten(*OPPONENTS[:8], "pippo unaided", "koko unaided"))
    tab.act("tour")
    yield "tour", tab
    yield "greeting", open_tab(storage=holding(Session(Game.new(3, 1), PLAYERS, 1)))
    for name in "won", "lost":
        tab = open_tab(storage=holding(finished(name == "won")))
        tab.act("next")
        yield name, tab


def test_the_tour_fits_and_has_no_axe_violation(page, open_tab, monkeypatch):  # noqa: F811
    monkeypatch.setattr("scout.review.RATED", 1)
    still = Still(page)
    frames = in_every_language(still, screens(open_tab))
    assert_all_fit(still, frames)
    for window in WINDOWS:
        still.resize(*window)
        assert still.draw(frames["de"]["tour"], measure=IN_VIEW, argument="play-tour") == [True]
    page.evaluate(AXE)
    for name in "tour", "won":
        still.draw(frames["en"][name])
        assert page.evaluate(VIOLATIONS) == []
