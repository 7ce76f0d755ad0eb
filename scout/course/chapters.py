"""The chapters, in order. Their ids stand in links and in the stored progress."""

from enum import StrEnum

EXERCISES = 3  # in each chapter


class Chapter(StrEnum):
    FLIP = "flip"  # which way up
    BUILD = "build"  # scouting to make sets
    JOIN = "join"  # showing what lies between two groups
    HOLD = "hold"  # which set to show, and which to keep
    SCOUT_OR_SHOW = "scout-or-show"
    SPEND = "spend"  # Scout & Show: when to save it, and when it is too late
    FEED = "feed"  # what the next player is handed
    ENDING = "ending"  # going out, and the round dying
    LAST_ROUND = "last-round"
    TWO_PLAYERS = "two-players"

    @property
    def number(self) -> int:
        return list(Chapter).index(self) + 1

    @property
    def following(self) -> "Chapter | None":
        return next(iter(list(Chapter)[self.number :]), None)
