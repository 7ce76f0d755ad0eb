"""Strangers who press anything, reload, go back and lose their connection."""

from random import Random

from tests.web.online.people import connect, move
from tests.web.stand_in import Elements
from tests.web.strangers.people import seats

PRESSED = {"find", "join", "move-on", "play-bot", "stop", "stop-avoiding", "avoid", "open-table"}
PRESSED |= {"sheet", "back", "home", "leave", "let-go", "accept", "reconnect", "notify", "rematch"}


def test_nothing_raises_and_nobody_ends_up_with_two_searches_at_one_pace(visit):
    random, tabs = Random(1), [visit() for _ in range(3)]
    for _ in range(90):
        tab, chance = random.choice(tabs), random.random()
        html = tab.frame.html
        offered = [
            (each["data-action"], each.get("data-value", ""))
            for each in Elements(html[max(html.find("<dialog"), 0) :]).found
            if each.get("data-action") in PRESSED and "disabled" not in each
        ]
        if chance < 0.2:
            tab.wait(random.choice([0.2, 1, 4]))
        elif chance < 0.25:
            tab.reload()
        elif chance < 0.3 and tab.online:
            connect(tab, random.random() < 0.7)
        elif chance < 0.35 and tab.frame.depth:
            tab.go_back()
        elif chance < 0.45 and tab.phase == "lobby":
            tab.act("pace", {"pace": random.choice(["live", "slow"])})
        elif chance < 0.45 and tab.phase == "orient" and tab.online:
            move(tab, random)
        else:
            tab.act(*(("find",) if tab.phase == "setup" else random.choice(offered)))
    for tab in tabs:
        tab.reload()
    tab.wait(10)
    for tab in tabs:
        held = [tab.online.held(seat.id).status for seat in seats(tab)]
        paces = [status.lobby.pace for status in held if not status.started]
        assert len(paces) == len(set(paces))
