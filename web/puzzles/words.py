"""Themes, difficulties and streaks in words."""

from scout.puzzles.puzzle import Difficulty
from scout.puzzles.themes import Theme
from web.words.text import N_, _, ngettext

_THEMES = {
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
    Theme.LEAD: N_("An empty table"),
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
    told = _("This theme has no puzzle of that difficulty. The nearest is: {level}.")
    return told.format(level=difficulty_name(offered))


def in_a_row(n: int) -> str:
    # Translators: {n} puzzles, each solved at the first try.
    return _("Streak: {n}").format(n=n)


def days_in_a_row(n: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", n).format(n=n)
