"""Random presses of whatever is on the screen: far more of them than a browser has time for."""

import json
from random import Random

import pytest

from tests.web.stand_in import Elements
from web.ui.places import Route

FORWARD = {"confirm": 60, "next": 20, "hint": 20, "keep": 20, "flip": 20, "start": 20, "accept": 9}


def filled_in(html):
    """What a form sends if nothing in it is changed."""
    fields = [each for each in Elements(html).found if "name" in each]
    sent = [f for f in fields if "checked" in f or f.get("type") not in ("radio", "checkbox")]
    return {field["name"]: field.get("value") or "" for field in sent}


def offered(tab, random):
    html = tab.frame.html
    for element in Elements(html[max(html.find("<dialog"), 0) :]).found:
        action = element.get("data-action")
        if "data-place" in element:
            yield "select", f"card {element['data-place']} {random.randrange(2)}"
        elif action == "start":
            seats = {f"seat{n}": random.choice(["person", "easy", "medium"]) for n in range(5)}
            yield action, seats | {"players": str(random.randint(2, 5))}
        elif action == "sit":
            yield action, {"name": "Ann"}
        elif action == "save-names":
            yield action, {"name": "Ann", "club": "Tuesdays"}
        elif action == "read-position":
            yield action, {"position": "7 7 1 table 8 9"}
        elif action == "paste":
            yield action, {"record": tab.clipboard or ""}
        elif element.get("type") == "submit" and "disabled" not in element:
            yield action, filled_in(html)
        elif action and "disabled" not in element:
            yield action, element.get("data-value", "")


@pytest.mark.parametrize("seed", range(4))
def test_no_press_raises_or_loses_a_move(open_tab, seed):
    random, tab = Random(seed), open_tab()
    for _ in range(600):
        actions = list(offered(tab, random))
        for name, value in actions:
            sent = value if isinstance(value, str) else json.dumps(value)
            assert any(part.action(name, sent) for part in tab.page.parts()), name
        (pressed,) = random.choices(actions, [FORWARD.get(action, 1) for action, _ in actions])
        tab.act(*pressed, settle=random.random() < 0.7)
        if random.random() < 0.03:
            place = tab.page.go.screen.place()
            assert place.route is Route.HOME or tab.reload().page.go.screen.place()[:2] == place[:2]
        route, game_id, _state = tab.page.go.screen.place()
        if route is Route.GAME:
            assert tab.page.context.saves.load(game_id).session == tab.session
