"""A bot that knows the course's rules and nothing else: no network, and no looking ahead."""

from random import Random

from scout.bots.stall import allowed_moves
from scout.course import rules
from scout.course.chapters import Chapter
from scout.course.sets import Option
from scout.rules.moves import Move
from scout.rules.view import View

# Where two rules disagree, the earlier one decides.
ORDER = {
    Chapter.LAST_ROUND: rules.last_round,
    Chapter.ENDING: rules.ending,
    Chapter.TWO_PLAYERS: rules.two_players,
    Chapter.BUILD: rules.build,
    Chapter.SPEND: rules.spend,
    Chapter.SCOUT_OR_SHOW: rules.scout_or_show,
    Chapter.FEED: rules.feed,
    Chapter.HOLD: rules.hold,
    Chapter.JOIN: rules.join,
}


class Student:
    """`skipped` is a chapter that it has not read."""

    def __init__(self, skipped: Chapter | None = None) -> None:
        self._skipped = skipped

    def flip(self, view: View) -> bool:
        return self._skipped is not Chapter.FLIP and rules.flip(view)

    def move(self, view: View, random: Random) -> Move:
        return random.choice(self.choices(view))

    def choices(self, view: View) -> list[Move]:
        """The moves between which the rules do not decide."""
        options = [Option.of(view, move) for move in allowed_moves(view)]
        for chapter, rule in ORDER.items():
            if chapter is not self._skipped:
                options = rule(view, options)
        if self._skipped is not Chapter.HOLD:
            options = rules.weakest(options)
        return [option.move for option in options]
