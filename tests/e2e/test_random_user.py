"""A seeded random user: taps, drags, keys, Back, rotation, reloads and undo, at any moment.

SCOUT_ACTIONS and SCOUT_SEED set a longer or another run. Bots answer in real time, so a seed
fixes what the user does but not quite what they meet.
"""

import os
from collections import Counter
from random import Random

from web.saves.format import decode

ACTIONS = int(os.environ.get("SCOUT_ACTIONS", "250"))
SEED = int(os.environ.get("SCOUT_SEED", "1"))
SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (1366, 800)]
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowRight Escape Home End"
KEYS += " Tab Enter Space h h t u p l s m r ?"
# Left to chance alone, no game would get far.
EAGER = {"confirm": 80, "hint": 12, "next": 30, "keep": 20, "flip": 20, "start": 30, "accept": 10}

SCROLL = "(by) => { const was = scrollY; scrollBy(0, by); return scrollY - was }"
LOOK = """(prefix) => {
  const scope = document.querySelector("dialog") ?? document;
  const targets = [...scope.querySelectorAll("button:enabled, input:not([type=file]), summary")]
    .map((element) => [element.dataset.action ?? "", element.getBoundingClientRect()])
    .filter(([action, box]) => box.width > 1 && action !== "invite") // no relay is running
    .map(([action, box]) => [action, box.x + box.width / 2, box.y + box.height / 2]);
  const id = localStorage[prefix + "current"];
  const cards = (zone) => [...document.querySelectorAll(`[data-zone=${zone}] [data-card]`)]
    .map((card) => card.dataset.card);
  const ways = "[data-place], [data-action=keep], [data-action=next], [data-action=start], "
    + "[data-action=rematch], [data-action=home], [data-action=back], [data-action=skip]";
  return {
    targets, id, height: innerHeight,
    phase: document.documentElement.dataset.phase,
    save: localStorage[`${prefix}past:${id}`] ?? localStorage[`${prefix}game:${id}`],
    hand: cards("hand"), table: cards("table"),
    lesson: Boolean(document.querySelector("[data-lesson]")),
    wayOn: Boolean(document.querySelector(ways)),
    failed: Boolean(document.querySelector("[data-action=retry]")),
  };
}"""


class User:
    def __init__(self, table):
        self.table, self.page, self.random = table, table.page, Random(SEED)

    def point(self, seen, eager):
        targets = seen["targets"]
        weights = [EAGER.get(action, 1) if eager else 1 for action, _x, _y in targets]
        ((_action, x, y),) = self.random.choices(targets, weights)
        if not 0 < y < seen["height"]:
            y -= self.page.evaluate(SCROLL, y - 200)
        return x, y

    def tap(self, seen):
        if seen["phase"] == "setup" and self.random.random() < 0.3:
            seat, kind = self.random.randrange(3), self.random.choice(["person", "easy", "hard"])
            self.page.select_option(f"#seat{seat}", kind, force=True)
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

    def back(self, seen):
        self.page.evaluate("setTimeout(() => history.back(), 10)")
        if any(action == "back" for action, _x, _y in seen["targets"]):
            self.page.wait_for_timeout(150)
        else:  # nothing to close, so Back leaves the page
            self.page.wait_for_url("about:blank")
            self.table.visit()

    def rotate(self, _seen):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def undo(self, _seen):
        self.page.keyboard.press("u")

    def reload(self, _seen):
        self.page.reload()
        self.table.until_loaded()


def check(seen):
    assert seen["wayOn"], seen
    assert not seen["failed"], seen
    if seen["phase"] == "turn" and not seen["lesson"]:
        # What is on the screen is what a reload would bring back.
        game = decode(seen["id"], seen["save"]).session.game
        view = game.view(game.turn)
        assert seen["hand"] == list(map(str, view.hand))
        assert seen["table"] == list(map(str, view.public.table))


def test_no_exception_no_dead_end_and_no_lost_move(sit):
    table = sit(speed="fast")
    user, phases = User(table), Counter()
    deeds = {user.tap: 62, user.key: 20, user.drag: 7, user.double_tap: 5}
    deeds |= {user.back: 1, user.rotate: 2, user.undo: 1.5, user.reload: 0.5}
    for _ in range(ACTIONS):
        seen = table.page.evaluate(LOOK, table.prefix)
        check(seen)
        phases[seen["phase"]] += 1
        user.random.choices(list(deeds), deeds.values())[0](seen)
    print(dict(phases))
    assert len(phases) > 2
