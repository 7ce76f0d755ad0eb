"""The skill and luck of finished games, so that each is worked out once."""

from scout.coach.skill import TOP, Kind, Rating
from web.saves import ledgers
from web.saves.copies import first_id
from web.saves.storage import Storage

LEDGER = "ratings"


class Ratings:
    """A game is known by its totals too, since it can be taken back or played in two browsers."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._ledger = ledgers.read(storage, LEDGER)

    def get(self, game_id: str, totals: tuple[int, ...]) -> Rating | None:
        match self._ledger.get(_key(game_id, totals)):
            case [int(skill), int(decisions), *points] if (
                0 <= skill <= TOP
                and 0 < decisions < 10**6
                and len(points) == 1 + len(Kind)
                and all(type(each) in (int, float) and abs(each) < 10**6 for each in points)
            ):
                return Rating(skill, points[0], decisions, tuple(points[1:]))
        return None

    def keep(self, game_id: str, totals: tuple[int, ...], rating: Rating) -> None:
        skill, luck, decisions, losses = rating
        entry = {_key(game_id, totals): [skill, decisions, luck, *losses]}
        self._ledger |= entry
        ledgers.enter(self._storage, LEDGER, entry)


def _key(game_id: str, totals: tuple[int, ...]) -> str:
    return " ".join([first_id(game_id), *map(str, totals)])
