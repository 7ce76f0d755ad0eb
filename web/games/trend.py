"""The player's skill from game to game, and the kind of decision that costs them most."""

from contextlib import suppress

import htpy as h
from htpy import Node

from scout.coach.skill import RECENT, TOP, Kind, Rank, Rating, form, weakest
from web.games.stats import counts
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves.format import Summary
from web.saves.ratings import Ratings
from web.ui.context import Context
from web.ui.graph import graph, path
from web.ui.parts import remembered
from web.ui.skill import rank_name, standing
from web.words.text import N_, _, isolate

SHOWN = 60  # games

_KINDS = {
    Kind.FLIP: N_("keeping or flipping the hand"),
    Kind.ENDING: N_("when to end the round"),
    Kind.SCOUT_AND_SHOW: N_("using Scout & Show"),
    Kind.SHOW_OR_SCOUT: N_("whether to show or to scout"),
    Kind.WHICH_SHOW: N_("which set to show"),
    Kind.WHICH_SCOUT: N_("which card to scout, and where to put it"),
}


class Trend:
    def __init__(self, context: Context) -> None:
        self._context, self._rating = context, False

    def follow(self, games: list[Summary]) -> None:
        """`games` has the latest first."""
        self._ratings = Ratings(self._context.saves.storage)
        self._games: dict[bool, list[Summary]] = {False: [], True: []}  # by whether assisted
        for game in games:
            alike = self._games[game.assisted]
            if len(alike) < SHOWN and game.over and (counts(game) or game.you is not None):
                alike.append(game)
        self._waiting = self._games[True][:RECENT][::-1] + self._games[False][:RECENT][::-1]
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

    def draw(self, assisted: bool) -> Node:
        found = [self._ratings.get(game.id, game.totals) for game in self._games[assisted]]
        ratings = tuple([rating for rating in reversed(found) if rating])
        return bool(ratings) and _trend(ratings)


@remembered
def _trend(ratings: tuple[Rating, ...]) -> Node:
    kind, lost = weakest(ratings[-RECENT:])
    # Translators: {kind} is, for example, "which set to show".
    weakness = _("You lose most on this: {kind} ({points} points a game).")
    return h.div(".trend")[
        standing(ratings),
        len(ratings) > 1 and _graph(ratings),
        lost > 0 and h.p[weakness.format(kind=_(_KINDS[kind]), points=isolate(f"{lost:.1f}"))],
    ]


def _graph(ratings: tuple[Rating, ...]) -> Node:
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
