"""The whole app under CPython, with a stand-in for the browser."""

import asyncio
import json
from html.parser import HTMLParser

from scout.protocol import answer_line
from web.app import App
from web.host import HostError


class MemoryStorage:
    def __init__(self, data=None):
        self.data = dict(data or {})
        self.blocked = False
        self.room = float("inf")  # in characters

    def _open(self):
        if self.blocked:
            raise HostError("blocked")
        return self.data

    def get(self, key):
        return self._open().get(key)

    def set(self, key, value):
        if sum(map(len, (self._open() | {key: value}).values())) > self.room:
            raise HostError("full")
        self.data[key] = value

    def remove(self, key):
        self._open().pop(key, None)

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
    """A `web.host.Host`, and a player's hands on it. Several tabs may share one storage."""

    address = "https://example.org/scout/"
    preferred_language = "en"

    def __init__(self, loop, storage, fragment=""):
        self.loop, self.storage = loop, storage
        self.said, self.sounds, self.requests = [], [], []
        self.downloads, self.clipboard = {}, None
        self.broken = ""  # why the worker fails, if it does
        self.app = App(self)
        self._run(lambda: self.app.open([("link", fragment)]))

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

    async def copy(self, text):
        self.clipboard = text

    async def think(self, line):
        await asyncio.sleep(0)
        if self.broken:
            raise HostError(self.broken)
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
        return self.app.go.screen.session

    @property
    def text(self):
        return Elements(self.frame.html).text

    def values(self, attribute):
        return [e[attribute] for e in Elements(self.frame.html).found if attribute in e]

    def act(self, action, value="", settle=True):
        """Do this, and then, unless told otherwise, wait for all that follows from it."""
        value = value if isinstance(value, str) else json.dumps(value)
        self._run(lambda: self.app.act(action, value), settle)

    def select(self, *gestures):
        for gesture in gestures:
            self.act("select", gesture)

    def follow_hints(self, until):
        while self.phase != until:
            if self.phase == "turn":
                self.act("hint")
            self.act({"turn": "confirm", "orient": "keep"}.get(self.phase, "next"))

    def _run(self, action, settle=True):
        async def run():
            action()
            # A paused game's task waits for ever, so give up once nothing has happened for a while.
            idle = 0
            while settle and idle < 20:
                before = self.frame, len(self.requests)
                await asyncio.sleep(0)
                idle = idle + 1 if before == (self.frame, len(self.requests)) else 0

        self.loop.run_until_complete(run())
