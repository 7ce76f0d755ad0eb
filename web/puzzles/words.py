"""Tasks, themes, ratings and streaks in words."""

from scout.puzzles.puzzle import Difficulty
from scout.puzzles.themes import Theme
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.puzzles.progress import Tally
from web.words import advice
from web.words.names import name, signed
from web.words.text import N_, _, isolate, ngettext

_THEMES = {
    Theme.FLIP: N_("Choosing the way up"),
    Theme.LAST_ROUND: N_("Playing to the score"),
    Theme.FINISH: N_("Ending the round"),
    Theme.SURVIVE: N_("Keeping the round alive"),
    Theme.JOIN: N_("Joining two groups"),
    Theme.BUILD: N_("Building a set"),
    Theme.SPEND: N_("Spending Scout & Show"),
    Theme.SAVE: N_("Saving Scout & Show"),
    Theme.WAIT: N_("Scouting by choice"),
    Theme.HOLD: N_("Holding the best set back"),
    Theme.STRIKE: N_("Showing the best set"),
    Theme.SPLIT: N_("Splitting a set"),
    Theme.FEED: N_("Leaving a hard set to beat"),
    Theme.LEAD: N_("An empty table"),
    Theme.TWO_PLAYERS: N_("One against one"),
}
_DIFFICULTIES = {
    Difficulty.EASY: N_("Easy"),
    Difficulty.MEDIUM: N_("Medium"),
    Difficulty.HARD: N_("Hard"),
}


def theme_name(theme: Theme) -> str:
    return _(_THEMES[theme])


def difficulty_name(difficulty: Difficulty) -> str:
    return _(_DIFFICULTIES[difficulty])


def other_difficulty(offered: Difficulty) -> str:
    told = _("This theme has no other puzzle of that difficulty. This one is: {level}.")
    return told.format(level=difficulty_name(offered))


def task(seating: Seating, view: View) -> str:
    if not view.log:
        return _("Find the better way up.")
    if not view.round:
        return _("Find the best move.")
    others = (seat for seat in range(len(view.totals)) if seat != view.seat)
    rival = max(others, key=view.totals.__getitem__)
    ahead = view.totals[view.seat] - view.totals[rival]
    if ahead > 0:
        standing = _("You began the last round {n} ahead of {name}.")
    elif ahead < 0:
        standing = _("You began the last round {n} behind {name}.")
    else:
        standing = _("You began the last round level with {name}.")
    told = standing.format(n=abs(ahead), name=isolate(name(seating, rival)))
    aim = _("Play to win the game.")
    return f"{told} {aim}"


def solved(view: View, solution: Decision) -> str:
    told = _("Solved! {reason}").format(reason=advice.reason(view, solution))
    for_points = _("For points alone, another move is better.")
    return f"{told} {for_points}" if view.round else told


def share(tally: Tally) -> str:
    return isolate(f"{tally.tried}/{tally.total}")


def ratings(puzzle: int, mine: int) -> str:
    return _("This puzzle is rated {puzzle}, and you {mine}.").format(puzzle=puzzle, mine=mine)


def rating(points: int, change: int) -> str:
    told = _("Your rating: {rating}").format(rating=points)
    return f"{told} ({signed(change)})" if change else told


def cost(points: int) -> str:
    return ngettext(
        "It counts as a miss, and costs {n} rating point.",
        "It counts as a miss, and costs {n} rating points.",
        points,
    ).format(n=points)


def in_a_row(n: int) -> str:
    # Translators: {n} puzzles, each solved at the first try.
    return _("Streak: {n}").format(n=n)


def days_in_a_row(n: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", n).format(n=n)
