"""The player's skill from game to game, and the kind of decision that costs them most."""

from contextlib import suppress

import htpy as h
from htpy import Node

from scout.coach.chapters import chapter_of_kind
from scout.coach.skill import RECENT, TOP, Kind, Rank, Rating, form, weakest
from web.games.stats import counts
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves.format import Summary
from web.saves.ratings import Ratings
from web.ui.anywhere import GoToChapterPuzzles, GoToCourse
from web.ui.context import Context
from web.ui.graph import graph, path
from web.ui.parts import button, labelled, remembered
from web.ui.skill import rank_name
from web.words.text import N_, _, isolate

SHOWN = 60  # games

_KINDS = {
    Kind.FLIP: N_("which way up to hold your hand"),
    Kind.ENDING: N_("when to end the round"),
    Kind.SCOUT_AND_SHOW: N_("when and how to use your Scout & Show"),
    Kind.SHOW_OR_SCOUT: N_("whether to show or to scout"),
    Kind.WHICH_SHOW: N_("which set to show"),
    Kind.WHICH_SCOUT: N_("which card to scout, and where to put it"),
}


class Trend:
    def __init__(self, context: Context) -> None:
        self._context, self._rating = context, False

    def follow(self, games: list[Summary]) -> None:
        """`games` has the latest first. Those with help stand in only while there are no others."""
        self._ratings = Ratings(self._context.saves.storage)
        mine = [game for game in games if game.over and (counts(game) or game.you is not None)]
        self._games = ([game for game in mine if not game.assisted] or mine)[:SHOWN]
        self._waiting = self._games[:RECENT][::-1]
        if not self._rating:
            self._rating = True
            self._context.spawn(self._catch_up)

    async def _catch_up(self) -> None:
        """Rate the recent games that have no rating, such as those of an old backup."""
        context = self._context
        with suppress(BrowserError):  # nobody asked for it
            while self._waiting:
                game = self._waiting.pop()
                rated = self._ratings.get(game.id, game.totals)
                if not rated and (save := context.saves.readable(game.id)):
                    seat = save.session.people[0] if save.you is None else save.you
                    rating = await thinker.rate(context.browser, save.session, seat)
                    self._ratings.keep(game.id, game.totals, rating)
                    context.redraw()
        self._rating = False

    def ratings(self) -> tuple[Rating, ...]:
        """The oldest first."""
        found = [self._ratings.get(game.id, game.totals) for game in self._games]
        return tuple([rating for rating in reversed(found) if rating])

    @property
    def assisted(self) -> bool:
        return any(game.assisted for game in self._games)


@remembered
def weakness(ratings: tuple[Rating, ...]) -> Node:
    kind, lost = weakest(ratings[-RECENT:])
    if round(lost, 1) <= 0:
        return None
    chapter = chapter_of_kind(kind)
    # Translators: {kind} is, for example, "which set to show".
    words = _("You lose the most points deciding {kind}: about {points} a game.")
    return h.section(".panel")[
        h.h2[_("What to work on")],
        h.p[words.format(kind=_(_KINDS[kind]), points=isolate(f"{lost:.1f}"))],
        h.div(".ways-in")[
            button(labelled("hint", _("Read the chapter")), GoToCourse(chapter)),
            button(labelled("puzzle", _("Try its puzzles")), GoToChapterPuzzles(chapter)),
        ],
    ]


@remembered
def skill_graph(ratings: tuple[Rating, ...]) -> Node:
    last = len(ratings) - 1
    forms = {at / last: form(ratings[: at + 1]) for at in range(len(ratings))}
    upper = [(across, (skill + margin) / TOP) for across, (skill, margin) in forms.items()]
    lower = [(across, (skill - margin) / TOP) for across, (skill, margin) in forms.items()]
    label = _("Skill from game to game: {first} at first, and {last} now.")
    return graph(
        label.format(first=round(forms[0].skill), last=round(forms[1].skill)),
        {each / TOP: rank_name(each) for each in Rank},
        path("band", upper + lower[::-1]),
        path("dots", *([(at / last, rating.skill / TOP)] for at, rating in enumerate(ratings))),
        path("line", [(across, skill / TOP) for across, (skill, _margin) in forms.items()]),
    )
