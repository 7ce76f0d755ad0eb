"""The whole app under CPython, with a stand-in for the browser."""

import asyncio
import json
from html.parser import HTMLParser

from scout.protocol import answer_line
from scout.rules.moves import parts
from tests.web.clock import RUNNING_TAB
from tests.web.online.network import Internet, Network
from web.app.page import Page
from web.online.tables import OnlineTables
from web.platform import cache
from web.platform.browser import BrowserError, Room
from web.saves import reserve


class MemoryStorage:
    def __init__(self, data=None):
        self.data = dict(data or {})
        self.blocked = False
        self.room = float("inf")  # in characters

    def _open(self):
        if self.blocked:
            raise BrowserError("blocked")
        return self.data

    def get(self, key):
        return self._open().get(key)

    def set(self, key, value):
        if sum(map(len, (self._open() | {key: value}).values())) > self.room:
            raise BrowserError("full")
        self.data[key] = value

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self, prefix):
        return list(self.items(prefix))

    def fill(self):
        """As another site on the origin might."""
        self.room = sum(map(len, self.data.values()))

    @property
    def kept(self):
        """All but the room that is held in reserve, and the cache."""
        spare = (reserve.PREFIX, cache.KEY)
        return {key: text for key, text in self.data.items() if not key.startswith(spare)}

    def items(self, prefix):
        return {key: text for key, text in self._open().items() if key.startswith(prefix)}


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data


class Tab:
    """A `Browser`, and a player's hands on it. Several tabs may share one storage."""

    address = "https://example.org/scout/"
    version = "1"
    preferred_language = "en"

    can_share = False

    def __init__(self, loop, storage, fragment="", internet=None, skew=0):
        self.loaded, self.internet = set(), internet or Internet()
        self.skew = skew  # seconds by which its wall clock is fast
        self.loop, self.storage = loop, storage
        self.said, self.sounds, self.requests = [], [], []
        self.downloads, self.clipboard = {}, None
        self.broken = ""  # why the worker fails, if it does
        self.frame = None
        self._start("", fragment)

    def _start(self, trail, fragment=""):
        self.network = Network(self.internet)
        self.page = Page(self, Room())
        self._run(lambda: asyncio.ensure_future(self.page.open(trail, fragment, [])))

    @property
    def online(self):
        """Its online tables, if it has needed them."""
        return OnlineTables.running.get(self.page.context)

    def reload(self):
        self._run(self.page.context.cancel_work)
        self.close()
        self._start(self.frame.trail)
        return self

    def close(self):
        """Its online tables stop, as they would with the page."""
        tables, self.page._open = self.online, False
        self._run(lambda: tables and tables.close())

    def wait(self, seconds):
        """Time passes, for every tab, and their timers run."""
        self.loop.run_until_complete(asyncio.sleep(seconds))
        self._run(lambda: None)

    def show(self, visible=True):
        """The player comes back to this tab, or turns away from it."""
        self._run(lambda: self.network.show(visible))

    def go_back(self):
        """The browser's own Back."""
        assert self.frame.depth, "Back would leave the site"
        self._run(lambda: self.page.went_back(1))

    def go_to(self, place, settle=True):
        self._run(lambda: (self.page.go.to(place), self.page.draw()), settle)

    def redraw(self, settle=True):
        self._run(self.page.draw, settle)

    def follow(self, fragment):
        self._run(lambda: self.page.followed(fragment))

    def hear(self, *keys):
        """Another tab has changed these keys."""
        for key in keys:
            self._run(lambda key=key: self.page.stored(key))

    def draw(self, frame):
        self.frame = frame

    def announce(self, text):
        self.said.append(text)

    def sound(self, name):
        self.sounds.append(name)

    def vibrate(self):
        self.sounds.append("vibration")

    def download(self, name, text):
        self.downloads[name] = text

    def keep_storage(self):
        pass

    def today(self):
        return "2027-01-03"

    def copy(self, text):
        self.clipboard = text
        return asyncio.ensure_future(asyncio.sleep(0))

    async def load(self, feature):
        self.loaded.add(feature)

    async def think(self, line):
        await asyncio.sleep(0)
        if self.broken:
            raise BrowserError(self.broken)
        request = json.loads(line)
        self.requests.append(request)
        # Master's strength is not under test here, and its search is slow.
        return answer_line(line.replace('"master"', '"medium"'))

    async def catalog(self, language):
        return None

    @property
    def phase(self):
        return self.frame.phase

    @property
    def session(self):
        screen = self.page.go.screen
        return (screen.mode.table if hasattr(screen, "mode") else screen).session

    @property
    def text(self):
        return Elements(self.frame.html).text

    def values(self, attribute):
        return [e[attribute] for e in Elements(self.frame.html).found if attribute in e]

    def act(self, action, value="", settle=True):
        """Do this, and then, unless told otherwise, wait for all that follows from it."""
        value = value if isinstance(value, str | bytes) else json.dumps(value)
        self._run(lambda: self.page.act(action, value), settle)

    def choose_file(self, text):
        self.act("open-file", text.encode())

    def paste(self, text):
        self.act("sheet", "open")
        self.act("paste", {"record": text})

    def select(self, *gestures):
        for gesture in gestures:
            self.act("select", gesture)

    def play(self, move):
        scout, show = parts(move)
        if scout:
            self.select(f"{scout.end} {scout.flip:d}", f"gap {scout.to}")
        if show:
            self.select(f"span {show.start} {show.start + show.count - 1}")
        self.act("confirm")

    def follow_hints(self, until):
        while self.phase != until:
            if self.phase == "turn":
                self.act("hint")
            self.act({"turn": "confirm", "orient": "keep"}.get(self.phase, "next"))

    def _progress(self):
        return self.frame, len(self.requests), self.internet.traffic

    def _run(self, action, settle=True):
        async def run():
            RUNNING_TAB.set(self)
            action()
            # A paused game's task waits for ever, so give up once nothing has happened for a while.
            idle = 0
            while settle and idle < 20:
                before = self._progress()
                await asyncio.sleep(0)
                idle = idle + 1 if before == self._progress() else 0

        self.loop.run_until_complete(run())
