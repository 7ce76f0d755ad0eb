"""The screens of a search, drawn under CPython and laid out by a browser."""

from tests.e2e.stills import Still
from tests.e2e.test_access import AXE
from tests.e2e.test_online_screens import IN_VIEW, assert_all_fit, drawn
from tests.web.conftest import clock, open_tab  # noqa: F401
from tests.web.online.network import Internet
from tests.web.online.people import leave
from web.words import text

# A still has no title or theme of its own.
VIOLATIONS = """async () => (await axe.run("#app", { rules: { "target-size": { enabled: true } } }))
  .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


def searches(open_tab):  # noqa: F811
    internet = Internet()
    ann, bob, cy = (open_tab(internet=internet) for _ in range(3))
    yield "home", ann
    for tab in ann, bob, cy:
        tab.act("find")
        tab.wait(4)
    cy.act("pace", {"pace": "slow"})
    ann.act("avoid")
    leave(ann)
    ann.wait(1)
    bob.act("play-bot")
    ann.act("find")
    ann.wait(5)
    yield "nobody", ann
    cy.act("pace", {"pace": "live"})
    bob.act("home")
    ann.show(False)
    cy.wait(5)
    yield "calling", cy
    for relay in internet.relays.values():
        relay.stop()
    cy.wait(2)
    yield "no relay", cy


def test_a_search_can_be_tapped_in_every_window_and_has_no_axe_violation(page, open_tab):  # noqa: F811
    still, frames = Still(page), {language: {} for language in text.LANGUAGES}
    for name, tab in searches(open_tab):
        for language, each in frames.items():
            still.speak(language)
            tab.wait(0.5)  # the search's words are made anew at each tick
            each.update(drawn(still, [(name, tab)], language))
    assert_all_fit(still, frames)
    still.resize(360, 640)
    assert still.draw(frames["de"]["home"], measure=IN_VIEW, argument="find") == [True]
    page.evaluate(AXE)
    for name in "nobody", "calling":
        still.draw(frames["en"][name])
        assert page.evaluate(VIOLATIONS) == []
