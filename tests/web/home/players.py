"""What a regular player has stored. Today is 2027-01-03."""

from scout.course.chapters import EXERCISES, Chapter
from scout.levels import OPPONENTS
from scout.session import Player
from tests import positions
from tests.web.daily.test_daily import history as dailies
from tests.web.review.test_skill import history as rated_games
from tools.harness.table import stored
from web.saves import clubs, course, ledgers, profile, tables, tour, tries
from web.saves.storage import Storage
from web.saves.tables import SavedSeat, TableState

FRIENDS = (Player("Maximiliane-Charlotte"), Player("Bartholomew"), Player("Ann"))


def regular(waiting=True):
    """Part of the way through everything. If `waiting`, with more games than are in sight."""
    memory = rated_games(*[(skill, False) for skill in (35, 52, 48, 66, 61, 74)], (90, True))
    memory.data |= dailies("2027-01-02", "2027-01-03").data
    storage = Storage(memory)
    profile.choose(storage, "Ann", "acrobat")
    ledgers.enter(storage, tour.LEDGER, dict.fromkeys(OPPONENTS[:3], 1))
    for chapter in list(Chapter)[:2]:
        for number in range(EXERCISES):
            course.note_solved(storage, chapter, number)
    tries.note(storage, "abc", right=True)
    tries.note_ratings(storage, {"abc": 1200})
    ledgers.enter(storage, tries.DAYS, {"2027-01-03": 1})
    if waiting:
        for number, state in enumerate((TableState.WAITING, TableState.TURN)):
            tables.store(storage, SavedSeat(f"t{number}", "", 0, state, FRIENDS, 2, awaited=(0,)))
        for number, name in enumerate(("Tuesdays at the Red Lion", "Family")):
            clubs.store(storage, clubs.Membership(f"c{number}", "", name, joined=number))
        memory.data |= stored(positions.two_players(), "unfinished")
        del memory.data["current"]
    return memory
