"""What people do at an online table."""

from random import Random

from scout.table.commands import Signal
from tests.web.stand_in import Elements
from tools.harness.simulated_table import choose


def words(tab):
    return tab.text.replace("\u2068", "").replace("\u2069", "")


def snapshot(tab):
    return tab.page.go.screen.mode.table.snapshot()


def move(tab, random=None):
    """Straight to the table: choosing cards on the screen is tested elsewhere."""
    now = snapshot(tab)
    random = random or Random(str(now.view))  # the same, whichever tests have run before
    act = choose(now.view, not now.oriented, random) if now.deciding else Signal.GO_ON
    tab._run(lambda: (tab.page.go.screen._send(act), tab.page.draw()))


def play(*tabs, until=lambda: False):
    for _ in range(500):
        due = [tab for tab in tabs if tab.phase in ("orient", "turn", "round-over")]
        if until() or not due:
            return
        move(due[0])
    raise AssertionError("the game does not end")


def to_move(*tabs):
    """These tabs once all have kept or flipped, the one whose turn it is first."""
    play(*tabs, until=lambda: any(tab.phase == "turn" for tab in tabs))
    return sorted(tabs, key=lambda tab: tab.phase != "turn")


def open_table(tab, name="Ann"):
    tab.act("invite")
    if tab.phase == "naming":
        tab.act("sit", {"name": name})


def offers(tab):
    """The actions that can be pressed."""
    found = Elements(tab.frame.html).found
    return {
        each["data-action"] for each in found if "data-action" in each and "disabled" not in each
    }


def seat_link(tab):
    tab.act("sheet", "table")
    tab.act("sheet", "seat")
    tab.act("copy-link")
    tab.act("back")
    return tab.clipboard


def leave(tab):
    tab.act("sheet", "table")
    tab.act("leave")
    tab.act("accept")


def connect(tab, online=True):
    """Into a tunnel, or out of one."""
    tab.network.online = online
    tab._run(lambda: tab.network.returned(True))
