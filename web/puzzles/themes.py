"""The screen of themes: the player's rating, their progress in each, and what comes next."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout.puzzles import days
from scout.puzzles.puzzle import Difficulty
from scout.puzzles.themes import CHAPTERS, Theme
from web.puzzles import actions as do
from web.puzzles import choice, progress
from web.puzzles.choice import Choice
from web.puzzles.progress import Progress, Tally
from web.puzzles.words import difficulty_name, share, theme_name
from web.saves import tries
from web.ui.context import Context
from web.ui.parts import button, labelled, segments
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


class Themes(Screen[do.ThemesAction]):
    def __init__(self, context: Context) -> None:
        self._context, self._storage = context, context.saves.storage

    @property
    def phase(self) -> str:
        return "themes"

    def place(self) -> Place:
        return Place(Route.THEMES)

    def title(self) -> str:
        return _("Puzzles")

    def draw(self) -> Node:
        storage, today = self._storage, self._context.today
        results, chosen = progress.read(storage), choice.read(storage)
        daily = [
            labelled("calendar", _("Daily puzzle")),
            tries.daily_done(storage, today) and h.b(role="img", aria_label=_("Solved"))["✓"],
        ]
        return h.div(".page.puzzle-themes", id="puzzle-themes")[
            h.div(".body")[
                _figures(results, tries.days_in_a_row(storage, today)),
                _difficulty(chosen.difficulty),
                _themes(results, chosen.theme),
                h.p(".quiet")[
                    _(
                        "Only your first try at a puzzle counts, and a hint is a miss. Puzzles are "
                        "rated by how often bots of different strength solve them, not people."
                    )
                ],
            ],
            h.div(".actions")[
                button(daily, do.DailyPuzzle()),
                button(_("Next puzzle"), do.NextPuzzle(), "main", data_key="n"),
            ],
        ]

    def apply(self, action: do.ThemesAction) -> None:
        chosen = choice.read(self._storage)._asdict()
        match action:
            case do.ChooseDifficulty(fields):
                choice.write(self._storage, Choice.of(chosen | fields))
            case do.ChooseTheme(theme):
                choice.write(self._storage, Choice.of(chosen | {"theme": theme}))
                self._go_on()
            case do.NextPuzzle():
                self._go_on()
            case do.DailyPuzzle():
                self._context.go.to(Place(Route.PUZZLE, days.daily(self._context.today)))
            case _:
                assert_never(action)

    def _go_on(self) -> None:
        context = self._context
        behind = context.go.behind
        context.go.to(Place(Route.PUZZLE, choice.pick(context, "", behind.key if behind else "")))


def _figures(results: Progress, days_in_a_row: int) -> Node:
    figures = {
        _("Puzzle rating"): results.elo.points,
        _("Streak"): results.streak,
        _("Best streak"): results.best_streak,
        _("Days in a row"): days_in_a_row,
    }
    return h.div(".stage")[h.dl[[h.div[h.dt[name], h.dd[n]] for name, n in figures.items()]]]


def _difficulty(chosen: Difficulty | None) -> Node:
    levels = {"auto": _("For me")} | {each.value: difficulty_name(each) for each in Difficulty}
    return h.form(data_change=do.ChooseDifficulty.hook)[
        segments(_("Difficulty"), "difficulty", levels, chosen or "auto")
    ]


def _themes(results: Progress, chosen: Theme | None) -> Node:
    tallies, weakest = results.by_theme(), results.weakest()
    rows = [
        _theme(theme, tallies[theme], theme is chosen, bool(theme) and theme is weakest)
        for theme in (None, *CHAPTERS)
    ]
    return h.section[h.h2[_("Themes")], h.div(".themes", data_arrows=True)[rows]]


def _theme(theme: Theme | None, tally: Tally, chosen: bool, weakest: bool) -> Node:
    right, tried, total = tally
    solved = _("{right} of {tried} right").format(right=right, tried=tried)
    label = [
        h.span[theme_name(theme) if theme else _("All, with more of my weakest")],
        h.small[share(tally)],
        h.progress(value=tried, max=total, aria_hidden="true"),
        h.small[bool(tried) and solved, weakest and [" · ", h.b[_("Your weakest")]]],
    ]
    return button(label, do.ChooseTheme(theme or ""), aria_current="true" if chosen else None)
