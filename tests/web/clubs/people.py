"""What people do in a club."""

from tests.web.stand_in import Elements
from web.saves import clubs
from web.ui.places import Place, Route


def press(tab, action, number=0):
    found = [e for e in Elements(tab.frame.html).found if e.get("data-action") == action]
    tab.act(action, found[number].get("data-value") or "")


def to_club(*tabs):
    for tab in tabs:
        tab.act("home")
        press(tab, "club")


def start(host, *guests):
    host.act("club-table")
    for guest in guests:
        press(guest, "join-table")
        assert guest.phase == "lobby"
    host.act("start")


def standings(*tabs):
    """Each member's games and wins, the best first, on which all of these must agree."""
    to_club(*tabs)
    (rows,) = {tuple(tab.values("data-standing")) for tab in tabs}
    people = tabs[0].page.go.screen._club.state.people
    return [(people[r[0]].name, int(r[2]), int(r[3])) for r in map(str.split, rows)]


def invitation(tab):
    tab.act("sheet", "invitation")
    link = tab.values("data-invitation")[-1]
    tab.act("back")
    return link


def enter(tab, *totals):
    place = Place(Route.CLUB_ENTRY, clubs.entry("pad", totals))
    tab.go_to(place)
