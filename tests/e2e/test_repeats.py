"""Every press on every screen, made twice: the second does nothing, whatever has come up.

The page is walked, so a new screen is covered as soon as a button leads to it. Its clock stands
still between steps, so that the repeat comes when it is meant to on any machine.
"""

from functools import partial

from playwright.sync_api import expect

from scout import Scout
from tests import positions
from tests.positions import ANN, BOB
from tools.harness.games import finished_game
from tools.harness.hits import missed_buttons
from tools.harness.table import stored
from web.saves.games import CURRENT, FINISHED

REPEAT_MS = 320
FRIENDS = positions.about_to_end()._replace(players=(ANN, BOB, ANN))
# The walk finds these in Your games, each time as they are here.
GAMES = {
    **stored(positions.dealt("", "", ""), "flip"),
    **stored(positions.to_beat_a_run(), "turn"),
    **stored(FRIENDS.decide(Scout("left", False, 0)), "scores"),
    **stored(positions.two_players(), "last"),
    FINISHED + "last": None,
    CURRENT: "turn",
}
# A finished game opens in its review, so to reach its result, one is finished from another tab.
FINISH = "finish"
AVOIDED = ["delete"]  # the walk needs its games

COUNT_PRESSES = """() => {
  globalThis.presses = 0;
  document.addEventListener("click", ({ target }) => {
    const control = target.matches("dialog") ? target.querySelector("#close-sheet")
      : target.closest("button");
    presses += Number(Boolean(control && !control.disabled));
  }, true);
}"""
LOOK = """(avoided) => {
  const sheet = document.querySelector("dialog");
  const name = ({ dataset: { action = "card", value = "" } }) =>
    ["sheet", "select", "open"].includes(action) ? `${action} ${value.split(" ")[0]}` : action;
  globalThis.offered = Object.fromEntries([...(sheet ?? document).querySelectorAll("button")]
    .filter((button) => !button.disabled && button.checkVisibility({ visibilityProperty: true }))
    .filter((button) => !button.matches(".on-focus") && !avoided.includes(button.dataset.action))
    .flatMap((button) => [
      [name(button), button],
      ...(button.matches("[data-key], .main, .way") ? [[`key ${name(button)}`, button]] : []),
    ]));
  const { phase } = document.documentElement.dataset;
  const [route, key] = JSON.parse(JSON.parse(history.state ?? "[0]")[1] || "[[]]").at(-1);
  const screen = `${key === "last" && phase === "round-over" ? "last" : route} ${phase}`;
  return [sheet?.querySelector("h2").textContent ?? screen, Object.keys(offered)];
}"""
AIM = """(name) => {
  const button = offered[name];
  button.scrollIntoView({ block: "center" });
  if (name.startsWith("key ")) button.focus();
  const box = button.getBoundingClientRect();
  const repeats = Boolean(button.closest("[data-repeats], .stepper"));
  return [box.x + box.width / 2, box.y + box.height / 2, button.dataset.key, repeats, presses];
}"""


def stop_the_clock(table):
    table.page.clock.install()
    table.visit()
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 5"))
    return table


def twice(page, press):
    press()
    page.clock.fast_forward(REPEAT_MS)
    press()
    page.clock.fast_forward(REPEAT_MS)


class Walk:
    """Taps each kind of button on each screen, and presses the keys of those that have one."""

    def __init__(self, table):
        self.table, self.page = stop_the_clock(table), table.page
        self.ways = {}  # by screen, the fewest presses that have led there from the start
        self.untried = {}  # by screen, the names of its buttons
        self.tried, self.pairs, self.faults = set(), set(), []
        self.page.evaluate(COUNT_PRESSES)

    def run(self):
        self.follow([])
        self.follow(["open last", FINISH])
        while waiting := [screen for screen, names in self.untried.items() if names]:
            if self.screen not in waiting:
                self.follow(self.ways[waiting[0]])
                if self.screen != waiting[0]:  # it took luck, or a bot, to get there
                    self.untried[waiting[0]] = []
                    continue
            if names := self.untried[self.screen]:
                self.try_out(names.pop())

    def look(self):
        self.screen, self.names = self.page.evaluate(LOOK, AVOIDED)

    def kind(self, name):
        """A sheet is the same over any screen."""
        return name if "sheet" in name else (self.screen, name)

    def note(self, way):
        screen = self.screen
        if screen not in self.ways:
            self.faults += missed_buttons(self.page)
        self.way, self.ways[screen] = way, min(self.ways.get(screen, way), way, key=len)
        self.untried[screen] = [name for name in self.names if self.kind(name) not in self.tried]

    def follow(self, way):
        """From the start, which is Your games."""
        self.table.store(GAMES)
        self.look()
        start = ["back"] * ("sheet menu" not in self.names) + ["sheet menu", "games"]
        for name in [*start, *way]:
            if name == FINISH:
                self.table.restore(finished_game(2, 1), "last")
            self.page.evaluate("(name) => offered[name]?.click()", name)
            self.wait(2 * REPEAT_MS)
        self.note(way)

    def wait(self, milliseconds):
        self.page.clock.fast_forward(milliseconds)
        self.look()

    def try_out(self, name):
        page, screen = self.page, self.screen
        self.tried.add(self.kind(name))
        x, y, key, repeats, before = page.evaluate(AIM, name)
        tap, type_it = partial(page.mouse.click, x, y), partial(page.keyboard.press, key or "Enter")
        press = type_it if name.startswith("key ") else tap
        press()
        page.clock.fast_forward(REPEAT_MS)
        if not repeats:
            press()
        self.wait(REPEAT_MS)
        if page.evaluate("presses") - before > 1:
            self.faults.append(f"{name} on {screen} pressed something on {self.screen} too")
        self.pairs.add((screen, self.screen))
        self.note([*self.way, name])


def test_no_press_counts_twice_and_every_button_can_be_hit(sit, idle_relays):
    table = sit(reduced_motion="reduce", permissions=["clipboard-write"])
    with idle_relays[0], idle_relays[1]:
        walk = Walk(table)
        walk.run()
        table.page.close()
    assert not walk.faults, "\n".join(walk.faults)
    assert {
        ("game round-over", "game handover"),
        ("game handover", "game orient"),
        ("last round-over", "game game-over"),
        ("game game-over", "review review"),
    } <= walk.pairs


def test_the_repeats_that_players_met(sit):
    table = stop_the_clock(sit(FRIENDS, reduced_motion="reduce"))
    page = table.page

    def tap_twice(action, value=None):
        box = table.button(action, value).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        twice(page, lambda: page.mouse.click(x, y))

    tap_twice("next")
    tap_twice("select", "left 0")
    tap_twice("select", "gap 1")
    tap_twice("confirm")
    assert table.saved().game == FRIENDS.decide(Scout("left", False, 1)).game
    twice(page, lambda: page.keyboard.press("n"))
    assert (table.phase, table.cards("hand")) == ("handover", [])
    for press in [("sheet", "menu"), ("home",), ("start",), ("accept",)]:
        tap_twice(*press)
    assert table.phase == "orient"


def test_a_held_button_says_so_keeps_the_focus_and_makes_no_other_input_wait(sit):
    table = stop_the_clock(sit(positions.dealt("", "", "", players=(ANN, BOB, ANN))))
    page = table.page
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    page.keyboard.press("n")
    assert (table.phase, table.saved().game.round.flips) == ("orient", (False, None, None))

    page.keyboard.press("m")
    page.keyboard.press("Enter")  # closes the menu, and leaves the focus on Keep
    expect(table.button("keep")).to_be_disabled()
    page.clock.fast_forward(2 * REPEAT_MS)
    expect(table.button("keep")).to_be_enabled()
    expect(table.button("keep")).to_be_focused()
