"""Random presses of whatever is on the screen: far more of them than a browser has time for.

SCOUT_ACTIONS and SCOUT_SEED set a longer or another run. With `-s` it lists the screens reached.
"""

import json
import os
from collections import Counter
from random import Random

from tests.web.app.random_user import RandomUser, in_reach, shown
from web.table.mode import TableMode
from web.table.screen import TableScreen
from web.ui.places import Route
from web.ui.screen import Screen, Sheet

ACTIONS = int(os.environ.get("SCOUT_ACTIONS", "1000"))
SEED = int(os.environ.get("SCOUT_SEED", "1"))
VISIT = 1000  # actions, after which a new user begins


def check_way_on(user):
    tab, offers = user.tab, user.offered()
    for name, value in offers:
        sent = value if isinstance(value, str) else json.dumps(value)
        assert any(part.action(name, sent) for part in tab.page.parts()), f"nothing applies {name}"
    assert not tab.page.context.failure
    assert tab.frame.depth or {"sheet", "home"} & {name for name, _ in offers}, "a dead end"


def check_game(tab, game_id):
    """The screen has what a reload would bring back, and no more than its viewer knows."""
    session = tab.session
    assert tab.page.context.saves.load(game_id).session == session, "a lost move"
    if not session.people or tab.phase in ("round-over", "game-over") or tab.page.go.sheet:
        return
    assert tab.phase != "waiting" or session.to_act() not in session.people, "a dead end"
    public, hands = session.game.round.position
    known = set(public.seen())
    if len(session.people) == 1 or tab.phase in ("turn", "orient"):
        viewer = session.people[0] if len(session.people) == 1 else session.to_act()
        known |= {card.upright() for card in hands[viewer]}
    allowed = {str(way) for card in known for way in (card, card.turned())}
    drawn = {each["data-card"] for each in in_reach(tab.frame.html) if "data-card" in each}
    assert drawn <= allowed, "a leaked card"


def kinds(base):
    return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}


def test_no_exception_dead_end_leaked_card_or_lost_move(visit):
    random, routes, screens, pressed = Random(SEED), Counter(), set(), Counter()
    for _ in range(ACTIONS // VISIT):
        user = RandomUser(visit, random, pressed)
        for _ in range(VISIT):
            user.step()
            if random.random() < 0.2:  # before anything else has had time to happen
                continue
            user.catch_up()
            check_way_on(user)
            route, key, _state = user.tab.page.go.screen.place()
            if route is Route.GAME:
                check_game(user.tab, key)
            routes[str(route)] += 1
            screens.add(shown(user.tab))
        for tab in *user.tabs, user.friend:
            tab._run(tab.page.context.cancel_work)
            tab.close()
    missed = kinds(Screen) | kinds(Sheet) | kinds(TableMode)
    print(f"Reached: {dict(routes)}\n{sorted(each.__name__ for each in screens)}")
    print(
        "Missed:",
        *set(Route) - set(routes),
        *(k.__name__ for k in missed - screens - {TableScreen}),
    )
    assert len(routes) > len(Route) / 2
