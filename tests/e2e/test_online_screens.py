"""Every screen of an evening online, drawn under CPython and laid out by a browser."""

from tests.e2e.stills import Still
from tests.web.conftest import clock, open_tab  # noqa: F401
from tests.web.online.network import Internet
from tests.web.online.people import move, open_table, play, snapshot, to_move
from tools.harness.hits import MISSED_BUTTONS
from web.words import text

WINDOWS = [(320, 568), (360, 640), (568, 320), (1366, 800)]
FAULTS = f"""() => [
  ...({MISSED_BUTTONS})(),
  ...(document.documentElement.scrollWidth > innerWidth ? ["wider than the window"] : []),
]"""
IN_VIEW = """(action) => {
  const box = document.querySelector(`[data-action=${action}]`).getBoundingClientRect();
  return box.top >= 0 && box.bottom <= innerHeight;
}"""


def drawn(still, screens, language):
    """Each screen's HTML in this language, by its name."""
    frames = {}
    for name, tab in screens:
        still.speak(language)
        tab.redraw(settle=False)
        frames[name] = tab.frame.html
        text.use("en", None)
    return frames


def faults(still, frames):
    """Of the screens that have any, by name."""
    found = zip(frames, still.draw(*frames.values(), measure=FAULTS), strict=True)
    return {name: each for name, each in found if each}


def in_every_language(still, screens):
    """By language, what `drawn` gives. The screens are gone through only once."""
    frames = {language: {} for language in text.LANGUAGES}
    for screen in screens:
        for language, each in frames.items():
            each.update(drawn(still, [screen], language))
    return frames


def assert_all_fit(still, frames):
    """Every language in the narrowest window, and a long-winded one in the others too."""
    for window in WINDOWS:
        still.resize(*window)
        for language in frames if window == WINDOWS[0] else ["de"]:
            still.speak(language)
            assert faults(still, frames[language]) == {}, (window, language)
    text.use("en", None)


def evening(open_tab):  # noqa: F811
    """Each screen's name, with the tab that shows it."""
    internet = Internet()
    ann = open_tab(internet=internet)
    ann.act("invite")
    yield "name", ann
    open_table(ann := open_tab(internet=internet), "Maximiliane-Charlotte")
    (link,) = ann.values("data-invitation")
    bob, late = open_tab(fragment=link, internet=internet), None
    yield "invited", bob
    bob.act("sit", {"name": "Bartholomew"})
    ann.act("add-bot")
    bob.act("start")
    yield from {"creator": ann, "guest": bob}.items()
    internet.pushes.server = internet.pushes.ntfy.url
    bob.network.notifier.browser.iphone = True
    for name, tab in {"notifications": ann, "home screen": bob}.items():
        tab.act("notify")
        yield name, tab
        tab.act("back")
    ann.act("start")
    yield "orient", ann
    slow, other = to_move(ann, bob)
    late = open_tab(fragment=link, internet=internet)
    slow.wait(75)
    yield from {"hurry": slow, "watching": late}.items()
    slow.show(False)
    slow.wait(20)
    yield "overdue", other
    other.act("sheet", "table")
    yield "sheet", other
    other.act("back")
    late.act("sheet", "ask")
    yield "ask", late
    late.act("ask-seat", {"name": "Cy", "seat": "2"})
    yield "request", other
    other.act("replace")
    slow.wait(6)
    yield "replaced", slow
    slow.show()
    slow.wait(1)
    other.act("tutorial")
    while slow.phase == "turn":
        move(slow)
    yield "call", other
    other.go_back()
    play(ann, bob, until=lambda: len(snapshot(ann).scores) == 1)
    yield "round", ann
    play(ann, bob)
    bob.act("rematch")
    yield from {"result": ann, "rematch": bob}.items()
    ann.act("home")
    yield "home", ann


def test_every_button_can_be_tapped_in_every_window(page, open_tab):  # noqa: F811
    still = Still(page)
    frames = in_every_language(still, evening(open_tab))
    assert_all_fit(still, frames)
    for window in WINDOWS:
        still.resize(*window)
        assert still.draw(frames["de"]["overdue"], measure=IN_VIEW, argument="replace") == [True]
