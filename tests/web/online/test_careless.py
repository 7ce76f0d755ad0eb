"""Friends who press whatever is on their screens, reload, and go through tunnels."""

from random import Random

import pytest

from tests.web.online.people import connect, move, open_table
from tests.web.stand_in import Elements
from web.ui.places import Route

LIKELY = {"sit": 20, "start": 8, "rematch": 20, "open-table": 20, "accept": 3, "invite": 0.2}
ONLINE = {*LIKELY, "add-bot", "remove", "sheet", "back", "replace", "leave", "react", "notify"}
ONLINE |= {"copy-link", "forget", "reconnect", "home", "dismiss", "review", "share"}
ONLINE |= {"take-win", "take-seat", "deal-again", "admit", "refuse", "decline", "ask-seat"}
ONLINE |= {"notify-test", "notify-stop"}
ONLINE |= {"let-go", "nudge-person", "remind", "put-away", "tutorial"}
FORMS = {"sit": {"name": "Bo"}, "ask-seat": {"name": "Cy", "seat": "0"}}


def press_something(tab, random):
    html, at_home = tab.frame.html, tab.phase == "setup"
    offered = [
        (action, FORMS.get(action) or element.get("data-value", ""))
        for element in Elements(html[max(html.find("<dialog"), 0) :]).found
        if (action := element.get("data-action")) in ONLINE and "disabled" not in element
        if not (at_home and action == "start")
    ]
    (pressed,) = random.choices(offered, [LIKELY.get(action, 1) for action, _ in offered])
    tab.act(*pressed)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_raises_and_everyone_ends_up_agreeing(visit, seed):
    random, tabs, links = Random(seed), [visit() for _ in range(3)], []
    open_table(tabs[0])
    for _ in range(400):
        tab, chance = random.choice(tabs), random.random()
        links += tab.values("data-invitation") + [tab.clipboard] * bool(tab.clipboard)
        tab.clipboard = None
        if chance < 0.02:
            tab.wait(random.choice([5, 100]))
        elif chance < 0.05:
            tab.reload()
        elif chance < 0.12 and tab.online:
            connect(tab, random.random() < 0.8)
        elif chance < (0.6 if tab.phase in ("setup", "no-seat") else 0.14) and links:
            tab.follow(links[-1])
        elif chance < 0.8 and tab.phase in ("orient", "turn", "round-over"):
            move(tab, random)
        else:
            press_something(tab, random)
    stages = {}
    for tab in [tab for tab in tabs if tab.online] * 2:
        connect(tab)
    for tab in tabs:
        route, table, _state = tab.page.go.screen.place()
        if route is Route.TABLE:
            stage = tab.online.held(table).table.device.stage
            assert stages.setdefault(table, stage) == stage
