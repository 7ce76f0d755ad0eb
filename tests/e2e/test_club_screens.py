"""Every screen of a club, drawn under CPython and laid out by a browser."""

from tests.e2e.stills import Still
from tests.e2e.test_access import AXE
from tests.e2e.test_online_screens import IN_VIEW, assert_all_fit, in_every_language
from tests.web.clubs.people import enter, press, to_club
from tests.web.conftest import clock, open_tab  # noqa: F401
from tests.web.online.network import Internet

VIOLATIONS = """async () => (await axe.run("main, dialog", {
  rules: { "target-size": { enabled: true } } })).violations.map((each) => each.id)"""


def screens(open_tab):  # noqa: F811
    """Each screen's name, with the tab that shows it."""
    internet = Internet()
    ann = open_tab(internet=internet)
    yield "home", ann
    ann.act("club")
    yield "founded", ann
    ann.act("save-names", {"name": "Maximiliane-Charlotte", "club": "Tuesdays at the Red Lion"})
    (link,) = ann.values("data-invitation")
    for name in "Cat", "Bartholomew":
        yield "invited", (bob := open_tab(fragment=link, internet=internet))
        bob.act("sit", {"name": name})
    enter(ann, ("Cat", 12), ("Bartholomew", -3), ("Maximiliane-Charlotte", 30), ("Gran", 4))
    yield "entry", ann
    ann.act("confirm")
    bob.act("club-table")
    to_club(ann)
    yield "club", ann
    for sheet in "invitation", "club":
        ann.act("sheet", sheet)
        yield f"{sheet} sheet", ann
    press(ann, "member", -1)
    yield "member", ann
    press(ann, "remove")
    ann.act("accept")
    to_club(bob)
    yield "removed", bob


def test_every_button_can_be_tapped_and_axe_finds_no_fault(page, open_tab):  # noqa: F811
    still = Still(page)
    frames = in_every_language(still, screens(open_tab))
    assert_all_fit(still, frames)
    still.resize(360, 640)
    assert still.draw(frames["de"]["home"], measure=IN_VIEW, argument="club") == [True]
    page.evaluate(AXE)
    for name, frame in frames["en"].items():
        still.draw(frame)
        assert page.evaluate(VIOLATIONS) == [], name
