"""Firefox and WebKitGTK, driven by the page's hooks alone."""

import sys
import time

import pytest

from tools.harness import friends
from tools.harness.host import Host
from tools.harness.webdriver import DriverError, eventually, firefox, webkit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK needs Linux")

ASKED = ("orient", "turn", "round-over")
VISIBLE = """
const found = [...document.querySelectorAll(arguments[0])];
return found.filter((element) => element.getClientRects().length && !element.disabled).pop();
"""
COLLECT_ERRORS = """
const note = (text) => (document.documentElement.dataset.errors += text);
document.documentElement.dataset.errors = "";
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


class Player:
    def __init__(self, tab):
        self.tab = tab

    def wait(self, attempt, what):
        try:
            return eventually(attempt, what)
        except TimeoutError as error:
            error.add_note(
                f"{self.root('phase')}: {self.tab.run('return document.body.innerText')}"
            )
            raise

    def root(self, name):
        return self.tab.run("return document.documentElement.dataset[arguments[0]]", name)

    def until(self, *phases):
        def reached():
            phase = self.root("phase")
            assert phase != "failed", self.tab.run("return document.body.innerText")
            return phase in phases and phase

        return self.wait(reached, f"one of {phases}")

    def values(self, selector, name):
        script = "return [...document.querySelectorAll(arguments[0])]"
        return self.tab.run(f"{script}.map((e) => e.getAttribute(arguments[1]))", selector, name)

    def hand(self):
        return self.values("[data-zone=hand] [data-card]", "data-card")

    def choose(self, selector, value=None):
        self.wait(lambda: self.values(selector, "name"), selector)
        self.tab.run(
            """const field = document.querySelector(arguments[0]);
            if (arguments[1] === null) field.checked = true; else field.value = arguments[1];
            for (const type of ["input", "change"]) {
              field.dispatchEvent(new Event(type, { bubbles: true }));
            }""",
            selector,
            value,
        )

    def press(self, action):
        self.click(f"[data-action={action}]")
        if action != "hint":
            time.sleep(0.3)  # or the next click is taken for this one's double

    def click(self, selector):
        def attempt():
            element = self.tab.run(VISIBLE, selector)
            try:
                return element and (self.tab.click(element) or True)
            except DriverError as error:  # it was redrawn, or a card is flying over it
                if not str(error).startswith(("stale element", "element click intercepted")):
                    raise

        self.wait(attempt, selector)

    def sees(self, selector):
        return self.tab.run(VISIBLE, selector) is not None

    def pick(self):
        if self.sees("[data-pick=show]"):
            self.click("[data-pick=show]")
        else:
            self.click("[data-pick=scout]")
            self.click("[data-pick=gap]")

    def act(self, phase, hints=True):
        if phase == "turn" and hints:
            self.press("hint")
        elif phase == "turn":
            self.pick()
        self.press({"turn": "confirm", "orient": "keep"}.get(phase, "next"))

    def play(self, until):
        while (phase := self.until(*ASKED, "game-over")) != until:
            self.act(phase)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game_with_a_reload_and_an_offline_start(site, start):
    # With no HTTP cache, only the service worker can start the game once the host has gone.
    with Host(site, cache_control="no-store") as host, start() as tab:
        player = Player(tab)
        tab.goto(host.url)
        player.until("setup")
        player.choose("input[name=players][value='2']")
        player.choose("select[name=seat1]", "hard")
        player.choose("input[name=length][value=one]")
        player.press("start")
        player.play(until="turn")
        eventually(lambda: player.root("offline") == "ready", "the offline cache")

        hand = player.hand()
        assert len(hand) == 11
        tab.reload()
        player.until("turn")
        assert player.hand() == hand

        host.stop()
        tab.goto("about:blank")
        tab.goto(host.url)
        player.until("turn")
        assert player.hand() == hand
        tab.run(COLLECT_ERRORS)
        player.play(until="game-over")
        (totals,) = player.values("[data-totals]", "data-totals")
        assert len([int(total) for total in totals.split()]) == 2
        assert player.root("errors") == ""


def test_a_page_from_the_back_forward_cache_catches_up(url):
    with webkit() as tab:  # the only one that keeps that cache while it is being driven
        player = Player(tab)
        tab.goto(url)
        player.until("setup")
        player.press("start")
        player.until("orient")
        tab.run("document.documentElement.dataset.kept = 'yes'")

        tab.goto(url + "?again")
        player.play(until="turn")
        hand = player.hand()
        tab.run("history.go(-1 - JSON.parse(history.state)[0])")
        eventually(lambda: player.root("kept"), "the page to come back from the cache")
        player.until("turn")
        assert player.hand() == hand


def test_firefox_and_webkit_play_a_game_online(site, host):
    with friends.relays_of(site)[0], firefox() as one, webkit() as other:
        players = ann, ben = Player(one), Player(other)
        one.goto(host.url)
        ann.until("setup")
        ann.press("invite")
        ann.until("naming")
        ann.choose("input[name=name]", "Ann")
        ann.press("sit")
        links = eventually(lambda: ann.values("[data-invitation]", "data-invitation"), "a link")
        other.goto(links[0])
        ben.choose("input[name=name]", "Ben")
        ben.press("sit")
        ben.until("lobby")
        ann.choose("select[name=length]", "one")
        ann.press("start")

        def due():
            phases = {player: player.root("phase") for player in players}
            if set(phases.values()) == {"game-over"}:
                return "over"
            return [(player, phase) for player, phase in phases.items() if phase in ASKED]

        while (turns := ann.wait(due, "anyone's turn")) != "over":
            for player, phase in turns:
                player.act(phase, hints=False)
        (totals,) = ann.values("[data-totals]", "data-totals")
        assert ben.values("[data-totals]", "data-totals") == [totals]
        assert len(totals.split()) == 2
