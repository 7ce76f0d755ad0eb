"""A seeded random user: taps, drags, keys, links, Back, rotation, reloads, tabs and midnight.

SCOUT_ACTIONS and SCOUT_SEED set a longer or another run, and with `-s` it lists the screens
reached. Bots answer in real time, so a seed fixes what the user does but not quite what they meet.
"""

import os
import time
from collections import Counter
from functools import lru_cache
from random import Random

from tests.web.app.random_user import GAMES, LINKS, appeal
from tools.harness.hits import missed_buttons
from tools.harness.table import TablePage
from web.saves.format import decode
from web.ui.places import Route

ACTIONS = int(os.environ.get("SCOUT_ACTIONS", "250"))
SEED = int(os.environ.get("SCOUT_SEED", "1"))
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (1366, 800)]
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowRight Escape Home End"
KEYS += " Tab Enter Space h h t u n p l s m r ?"
SCROLL = "(by) => { const was = scrollY; scrollBy(0, by); return scrollY - was }"
# In one step, since a feature that has just loaded may take the form away.
CHOOSE = """([id, value]) => {
  const list = document.getElementById(id);
  if (list) Object.assign(list, { value }).dispatchEvent(new Event("input", { bubbles: true }));
}"""
LOOK = """(prefix) => {
  const scope = document.querySelector("dialog") ?? document;
  const tappable = "button:enabled, [data-held], input:not([type=file]), summary";
  const name = ({ action = "", value }) => (action === "sheet" ? `sheet ${value}` : action);
  const targets = [...scope.querySelectorAll(tappable)]
    .map((element) => [name(element.dataset), element.getBoundingClientRect()])
    .filter(([, box]) => box.width > 1)
    .map(([action, box]) => [action, box.x + box.width / 2, box.y + box.height / 2]);
  const [depth, trail] = JSON.parse(history.state ?? "[0]");
  const [route, id] = JSON.parse(trail || "[[]]").at(-1);
  const cards = (zone) => [...document.querySelectorAll(`[data-zone=${zone}] [data-card]`)]
    .map((card) => card.dataset.card);
  const ways = "[data-place], [data-action=keep], [data-action=next], [data-action=start], "
    + "[data-action=home], [data-action=back], [data-action=skip], main .main";
  return {
    targets, id, route, depth, height: innerHeight,
    phase: document.documentElement.dataset.phase,
    save: localStorage[`${prefix}past:${id}`] ?? localStorage[`${prefix}game:${id}`],
    hand: cards("hand"), table: cards("table"),
    wayOn: Boolean(document.querySelector(ways)),
    failed: Boolean(document.querySelector("[data-action=retry]")),
  };
}"""


class User:
    def __init__(self, table):
        self.table, self.other, self.random = table, None, Random(SEED)
        self.pressed, self.days = Counter(), 0

    @property
    def page(self):
        return self.table.page

    def look(self):
        return self.page.evaluate(LOOK, self.table.prefix)

    def point(self, seen, eager):
        targets = seen["targets"]
        kinds = [(seen["route"], action) for action, _x, _y in targets]
        weights = appeal(kinds, self.pressed) if eager else None
        ((action, x, y),) = self.random.choices(targets, weights)
        self.pressed[seen["route"], action] += 1
        if not 0 < y < seen["height"]:
            y -= self.page.evaluate(SCROLL, y - 200)
        return x, y

    def tap(self, seen):
        if seen["route"] == "home" and self.random.random() < 0.3:
            seat, kind = self.random.randrange(3), self.random.choice(["person", "easy", "hard"])
            self.page.evaluate(CHOOSE, [f"seat{seat}", kind])
        self.page.mouse.click(*self.point(seen, eager=True))

    def double_tap(self, seen):
        self.page.mouse.dblclick(*self.point(seen, eager=True))

    def drag(self, seen):
        self.page.mouse.move(*self.point(seen, eager=False))
        self.page.mouse.down()
        self.page.mouse.move(*self.random.choice(seen["targets"])[1:], steps=2)
        if self.random.random() < 0.2:
            self.page.keyboard.press(self.random.choice(["u", "h", "Escape"]))
        self.page.mouse.up()

    def key(self, _seen):
        key = self.random.choice(KEYS.split())
        leaves = "() => document.activeElement.matches('a, [type=file]')"
        if key not in ("Enter", "Space") or not self.page.evaluate(leaves):
            self.page.keyboard.press(key)

    def back(self, _seen):
        self.page.wait_for_timeout(150)  # for the history to follow the last action
        seen = self.look()
        self.page.evaluate("setTimeout(() => history.back(), 10)")
        if any(action == "back" for action, _x, _y in seen["targets"]):
            self.page.wait_for_timeout(150)
            assert self.page.url != "about:blank", seen
        else:  # nothing to close, so Back leaves the page
            self.page.wait_for_url("about:blank")
            self.table.visit()

    def follow_link(self, _seen):
        self.page.evaluate("(link) => (location.hash = link)", self.random.choice(LINKS))
        self.page.wait_for_timeout(150)

    def rotate(self, _seen):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def undo(self, _seen):
        self.page.keyboard.press("u")

    def reload(self, _seen):
        self.page.wait_for_timeout(150)
        self.page.reload()
        self.table.until_loaded()

    def sleep_on_it(self, _seen):
        self.days += 1
        self.page.clock.set_system_time(time.time() + self.days * 24 * 60 * 60)
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def change_tabs(self, _seen):
        fresh = self.other or TablePage(self.page.context.new_page(), self.table.url).visit()
        self.table, self.other = fresh, self.table
        self.page.bring_to_front()


@lru_cache(maxsize=4)
def session_in(save):
    return decode("", save).session


def fault(seen):
    if not seen["wayOn"] or seen["failed"]:
        return "a dead end"
    if seen["route"] != "game" or not seen["hand"]:
        return None
    session = session_in(seen["save"])
    people = session.people
    if len(people) > 1 and seen["phase"] not in ("turn", "orient"):
        return "a leaked hand"
    # What is on the screen is what a reload would bring back, and is its viewer's own.
    view = session.game.view((session.to_act() or 0) if len(people) > 1 else (*people, 0)[0])
    same = seen["hand"] == list(map(str, view.hand))
    return None if same and seen["table"] == list(map(str, view.public.table)) else "a lost move"


def sound_look(user):
    """The other tab's moves, and the history, take a moment to arrive."""
    for _ in range(20):
        seen = user.look()
        if not fault(seen):
            return seen
        assert fault(seen) != "a leaked hand" or user.look()["route"] != "game", seen
        user.page.wait_for_timeout(100)
    raise AssertionError(f"{fault(seen)}: {seen}")


def test_no_exception_dead_end_leaked_hand_or_lost_move(sit, idle_relays):
    with idle_relays[0], idle_relays[1]:
        user, routes = User(sit(speed="fast")), Counter()
        user.table.store(GAMES)
        deeds = {user.tap: 62, user.key: 20, user.drag: 7, user.double_tap: 5, user.rotate: 2}
        deeds |= {user.back: 3, user.undo: 1.5, user.reload: 0.5}
        deeds |= {user.change_tabs: 1, user.follow_link: 2, user.sleep_on_it: 0.4}
        for _ in range(ACTIONS):
            seen = sound_look(user)
            assert missed_buttons(user.page) == []
            routes[seen["route"]] += 1
            user.random.choices(list(deeds), deeds.values())[0](seen)
        user.page.context.close()
    print(f"Reached: {dict(routes)}\nMissed:", *set(Route) - set(routes))
    assert len(routes) > 2
