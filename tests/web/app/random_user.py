"""Someone who presses whatever is on the screen, in two tabs, and sends links to a friend."""

from collections import Counter
from datetime import date, timedelta
from functools import lru_cache

from scout import Game, link
from tests import positions
from tests.web.clock import RUNNING_TAB
from tests.web.stand_in import Elements, MemoryStorage
from tools.harness.games import finished_game, played_out, seated
from tools.harness.table import stored
from web.strangers.screen import FindScreen

SHORT = seated(played_out(Game.new(3, 1, one_round=True), 1))
GAMES = stored(finished_game(2, 1), "over") | stored(positions.about_to_end(), "ending")
LINKS = [f"#{kind}={link.pack(SHORT)}" for kind in ("game", "challenge")]
LINKS += [f"#deal={link.pack(seated(Game.start(SHORT.game.deal)))}", "#daily=2027-01-01"]
LINKS += ["#pad", "#pair", "#analysis=hand_7_7_1_table_8_9_players_3", "#table=x", "#club=x"]
TYPED = ["Ann", "<b>Bo", "7 7 1 table 8 9"]
# Left to chance alone, no game would get far.
FORWARD = {"confirm": 12, "next": 4, "hint": 4, "keep": 3, "flip": 3, "sit": 3, "accept": 1}


class SharedStorage(MemoryStorage):
    """It notes who wrote what, so that the other tab can be told."""

    def __init__(self, data):
        super().__init__(data)
        self.written = {}

    def set(self, key, value):
        super().set(key, value)
        self.written[RUNNING_TAB.get(), key] = None

    def remove(self, key):
        super().remove(key)
        self.written[RUNNING_TAB.get(), key] = None


@lru_cache(maxsize=4)
def in_reach(html):
    """The elements of the open sheet, or else of the page."""
    return Elements(html[max(html.find("<dialog"), 0) :]).found


def shown(tab):
    """The class of the sheet or the screen that is up, or of a table's mode."""
    go = tab.page.go
    return type(go.sheet or getattr(go.screen, "mode", go.screen))


def appeal(kinds, pressed):
    """A weight for each (screen, action): more for what moves a game on, or is little tried."""
    alike = Counter(kinds)
    return [(FORWARD.get(k[1], 0) + 3 / (1 + pressed[k]) ** 2) / alike[k] for k in kinds]


class RandomUser:
    def __init__(self, visit, random, pressed):
        self.random, self.storage = random, SharedStorage(GAMES)
        self.tabs = [visit(storage=self.storage), visit(storage=self.storage)]
        self.friend, self.tab = visit(), self.tabs[0]
        self.day, self.links, self.pressed = date(2027, 1, 3), [], pressed
        for tab in *self.tabs, self.friend:
            tab.today = self.today

    def today(self):
        return self.day.isoformat()

    def step(self):
        deeds = {self.press: 86, self.reload: 2, self.go_back: 4, self.change_tabs: 3}
        deeds |= {self.follow_link: 2, self.send_link: 1, self.wait: 1, self.sleep_on_it: 0.3}
        self.random.choices(list(deeds), deeds.values())[0]()

    def catch_up(self):
        """Whatever is on its way arrives."""
        self.tab.wait(0)
        for _ in range(100):
            written, self.storage.written = self.storage.written, {}
            if not written:
                return
            for tab in self.tabs:
                tab.hear(*[key for writer, key in written if writer is not tab])
        raise AssertionError(f"the two tabs write in turn for ever: {list(written)}")

    def offered(self):
        """Each action that can be taken now, with its value."""
        elements, random, found = in_reach(self.tab.frame.html), self.random, []
        form = self._filled_in(elements)
        for element in elements:
            action = element.get("data-action")
            if "data-place" in element:
                found.append(("select", f"card {element['data-place']} {random.randrange(2)}"))
            elif "data-change" in element:
                found.append((element["data-change"], form))
            elif action and "disabled" not in element and element.get("type") != "file":
                sends = element.get("type") == "submit"
                found.append((action, form if sends else element.get("data-value") or ""))
            self.links += filter(None, map(element.get, ("data-invitation", "data-pairing")))
        return found

    def press(self):
        offers, screen = self.offered(), (shown(self.tab), self.tab.phase)
        kinds = [(screen, f"sheet {value}" if name == "sheet" else name) for name, value in offers]
        weights = appeal(kinds, self.pressed)
        ((kind, offer),) = self.random.choices(list(zip(kinds, offers, strict=True)), weights)
        self.pressed[kind] += 1
        self.tab.act(*offer, settle=self.random.random() < 0.7)

    def reload(self):
        self.catch_up()
        screen = self.tab.page.go.screen
        place, reloaded = screen.place(), self.tab.reload().page.go.screen
        if isinstance(screen, FindScreen):  # a search may move on to another table at any time
            assert reloaded.place().route == place.route
        else:
            after = reloaded.place()
            assert place.route == "home" or after[:2] == place[:2], f"{place} reloads as {after}"

    def go_back(self):
        if self.tab.frame.depth:
            self.tab.go_back()

    def change_tabs(self):
        self.tab = self.random.choice([*self.tabs, self.friend])

    def follow_link(self):
        self.tab.follow(self.random.choice(LINKS))

    def send_link(self):
        """The last that was on a screen."""
        if self.links:
            self.tab = self.tabs[0] if self.tab is self.friend else self.friend
            self.tab.follow(self.links[-1])

    def wait(self):
        self.tab.wait(self.random.choice([3, 3, 100]))

    def sleep_on_it(self):
        self.day += timedelta(days=1)
        for tab in *self.tabs, self.friend:
            tab.redraw()

    def _filled_in(self, elements):
        """What a form sends, with some of its fields changed."""
        choices, name = {}, ""
        for each in elements:
            name = each.get("name", name)
            if each["tag"] == "option" or each.get("type") == "radio":
                weight = 4 if {"selected", "checked"} & each.keys() else 1
                choices.setdefault(name, []).extend([each.get("value") or ""] * weight)
            elif each.get("type") == "checkbox":
                choices[name] = [None, each.get("value") or "on"]
            elif "name" in each and each["tag"] in ("input", "textarea"):
                choices[name] = [each.get("value") or self.tab.clipboard or "", *TYPED]
        chosen = {name: self.random.choice(values) for name, values in choices.items()}
        return {name: value for name, value in chosen.items() if value is not None}
