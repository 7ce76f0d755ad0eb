"""Frames drawn under CPython and laid out by a browser: far cheaper than starting Pyodide."""

from scout import Scout, ScoutAndShow, Show
from scout.notation import parse_cards
from scout.rules.cards import deck
from scout.rules.moves import Event
from scout.rules.public import Public, Seat
from scout.rules.view import View
from scout.session import Player
from scout.table.local import LocalTable
from scout.table.snapshot import Phase, Seating, Snapshot
from tools.site import shell, styles
from web.app import frame
from web.platform.browser import Room
from web.saves.storage import Health
from web.table.scene import Scene
from web.table.selection import Selection
from web.table.views import controls, results, table
from web.words import text
from web.words.names import round_of
from web.words.warnings import warnings

PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<link rel="icon" href="data:,"><link rel="stylesheet" href="style.css">SHEETS
<div id="app"></div>"""
# All in one task, so that the browser lays each frame out but need paint only the last.
DRAW = """async ([frames, lang, dir, argument]) => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  Object.assign(document.documentElement, { lang, dir });
  return frames.map((html) => {
    app.innerHTML = html;
    for (const each of app.querySelectorAll("[data-vars]")) each.style.cssText = each.dataset.vars;
    app.querySelector("dialog")?.showModal();
    return (MEASURE)(argument);
  });
}"""
NO_INSETS = {"top": 0, "left": 0, "right": 0, "bottom": 0}


class Still:
    def __init__(self, page):
        self.page, self._devtools = page, page.context.new_cdp_session(page)
        self._catalogs = shell.locales()
        files = styles.files()
        features = [name for name in files if name.endswith(".css") and name != "style.css"]
        links = "".join(f'<link rel="stylesheet" href="{name}">' for name in features)
        files["still.html"] = PAGE.replace("SHEETS", links).encode()
        page.route(
            "**/*",
            lambda route: route.fulfill(
                body=files[name := route.request.url.rpartition("/")[2]],
                content_type=f"text/{name.rpartition('.')[2]}",
            ),
        )
        page.goto("http://127.0.0.1:7000/still.html")  # answered above, never sent

    def resize(self, width, height, rem=16, **insets):
        """The room in a window of this size, with this size of text and these notches."""
        insets = NO_INSETS | insets
        self.page.set_viewport_size({"width": width, "height": height})
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": rem}})
        return Room.of((width - insets["left"] - insets["right"]) / rem, height / rem)

    def speak(self, language):
        text.use(language, self._catalogs.get(f"locales/{language}.mo"))

    def draw(self, *frames, measure="() => null", argument=None):
        """What the JavaScript function `measure` makes of each frame."""
        values = [list(frames), text.language(), text.direction(), argument]
        return self.page.evaluate(DRAW.replace("MEASURE", measure), values)


def crowded(cards=20):
    """The fullest table: five players, long last moves, a warning, and 3 4 5 6 7 8 9 10 to beat.

    No deal has the cards for all of it at once, so it is put together without playing.
    """
    run = parse_cards("3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1")
    hand = tuple(card.turned() for card in deck(5) if 1 not in card)[:cards]
    take = Scout("right", False, 0)
    log = tuple(
        Event(seat, ScoutAndShow(take, Show(0, seat + 4)), run[-1], run[-seat - 4 :], run[:seat])
        for seat in range(1, 5)
    )
    seats = (Seat((None,) * cards, 0, 0, True), *[Seat((None,) * 10, 12, 10, False)] * 4)
    view = View(0, hand, Public(seats, 0, run, 4), log, 0, 4, (-12, 24, 31, -10, 18))
    players = (Player(""), *[Player("", "medium")] * 3, Player("Maximiliane-Charlotte"))
    return Snapshot(Phase.TURN, 0, Seating(players, 0), view, True, (0,), (), 5, (), True, True)


def most_warned():
    """Tables with many warnings at once: for five players and two, with a short hand and a long."""
    full, pair = crowded(), parse_cards("3/1 4/1")
    seats = full.view.public.seats
    short = Seat((None,) * 3, 12, 10, False)
    five = Public((seats[0], *[short] * 4), 0, pair, 2)
    two = Public((seats[0]._replace(chips=1), short._replace(chips=0)), 0, pair, 1)
    snapshots = []
    for public in (five, two):
        for hand in (parse_cards("5/2 6/2 7/2"), full.view.hand):
            mine = public.seats[0]._replace(hand=(None,) * len(hand))
            held = public._replace(seats=(mine, *public.seats[1:]))
            players = full.seating.players[: public.players - 1] + full.seating.players[-1:]
            log = full.view.log[: public.players - 1]
            view = full.view._replace(
                hand=hand, public=held, log=log, round=0, totals=full.view.totals[: public.players]
            )
            snapshots.append(full._replace(view=view, seating=Seating(players, 0)))
    return snapshots


def at_the_end(session, room):
    """The scores of the last round, and the podium."""
    snapshot = LocalTable(session, None).snapshot()
    scene = Scene(**dict.fromkeys(Scene._fields))._replace(snapshot=snapshot, room=room)
    top = frame.header("", False, None, Health.SOUND, False, None)
    screens = results.round_over(scene), results.game_over(scene, None, None)
    return [frame.page(top, screen) for screen in screens]


def at_table(snapshot, room, selection=None, lesson="", notice=None, tracker=False):
    """The page's HTML."""
    blank = Scene(**dict.fromkeys(Scene._fields))
    scene = blank._replace(
        snapshot=snapshot,
        selection=selection or Selection(),
        lesson=lesson,
        room=room,
        tracker=tracker,
        warnings=warnings(snapshot.seating, snapshot.view),
        presence={},
        scored=True,
    )
    title = round_of(snapshot.view.round + 1, snapshot.rounds)
    top = frame.header(title, False, controls.header(True), Health.SOUND, False, None)
    return frame.page(top, table.screen(scene), None, frame.notices(notice, "", None))
