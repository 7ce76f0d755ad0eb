"""How well a game was played, and how good its cards were."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

import htpy as h
from htpy import Node

from scout.coach.skill import ENOUGH, RECENT, TOP, Rank, Rating, form, next_rank, rank
from scout.rules.game import Game
from scout.session import Session
from scout.table.snapshot import Seating
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves.ratings import Ratings
from web.ui.context import Context
from web.ui.parts import variables
from web.words.names import about
from web.words.text import N_, _, isolate, ngettext

EVEN = 1.0  # points; luck within this is not worth a figure

# Translators: The ranks of skill, from the lowest to the highest. Keep them short.
_RANKS = {
    Rank.STAGEHAND: N_("Stagehand"),
    Rank.APPRENTICE: N_("Apprentice"),
    Rank.JUGGLER: N_("Juggler"),
    Rank.TRAPEZE_ARTIST: N_("Trapeze artist"),
    Rank.HEADLINER: N_("Headliner"),
    Rank.RINGMASTER: N_("Ringmaster"),
}


@lru_cache(maxsize=8)
def _known(game: Game) -> dict[int, Rating]:
    return {}


class SkillNote:
    """Of the finished rounds. Given a stored game's id, it keeps a lone person's rating."""

    def __init__(self, context: Context, session: Session, game_id: str | None = None) -> None:
        game = session.game.through(len(session.game.scores()) - 1)
        self._context, self._session = context, session._replace(game=game)
        self._id = game_id if game.over and len(session.people) == 1 else None
        self._ratings = _known(game)
        if self._id and (kept := Ratings(context.saves.storage).get(self._id, game.totals())):
            self._ratings[session.people[0]] = kept

    async def rate(self, seats: Iterable[int]) -> None:
        context, session = self._context, self._session
        with suppress(BrowserError):  # nobody asked for it
            for seat in seats:
                if seat not in self._ratings:
                    self._ratings[seat] = await thinker.rate(context.browser, session, seat)
                if self._id and seat in session.people:
                    ratings = Ratings(context.saves.storage)
                    ratings.keep(self._id, session.game.totals(), self._ratings[seat])
                context.redraw()

    def draw(self, seating: Seating, seats: Iterable[int]) -> Node:
        return [_note(seating, seat, self._ratings.get(seat)) for seat in seats]


def rank_name(figure: float) -> str:
    return _(_RANKS[rank(figure)])


def standing(ratings: Sequence[Rating]) -> Node:
    """The player's own rank, from their rated games with the latest last. There must be one."""
    figure, games = round(form(ratings).skill), len(ratings[-RECENT:])
    name, to_play = rank_name(figure), ENOUGH - games
    if to_play > 0:
        more = ngettext(
            "Play {n} more game to find out.", "Play {n} more games to find out.", to_play
        )
        so_far = _("So far it looks like {rank}.").format(rank=name)
        return _block(figure, _("Too few games to tell your rank"), so_far, more.format(n=to_play))
    over = ngettext("From your last {n} game.", "From your last {n} games.", games).format(n=games)
    return _block(figure, _("Your rank: {rank}").format(rank=name), over, _way_on(figure))


def _note(seating: Seating, seat: int, rating: Rating | None) -> Node:
    if rating is None:
        return h.div(".skill", aria_hidden="true")[_dial(None)]
    name = rank_name(rating.skill)
    # Translators: {rank} is a rank of skill, such as Juggler.
    you = _("Your play this time: {rank}").format(rank=name)
    other = _("{name}’s play this time: {rank}").replace("{rank}", name)
    heading = about(seating, seat, you, other)
    return _block(rating.skill, heading, _way_on(rating.skill), _luck(rating.luck))


def _block(figure: int, heading: str, *sentences: str) -> Node:
    return h.div(".skill", data_skill=figure)[
        _dial(figure), h.p[h.strong[heading], " ", h.span[" ".join(sentences)]]
    ]


def _dial(figure: int | None) -> Node:
    return h.span(".dial", data_vars=variables(share=(figure or 0) / TOP))[
        h.b["…" if figure is None else figure], h.small[_("Skill")]
    ]


def _way_on(figure: int) -> str:
    above = next_rank(figure)
    if above is None:
        return _("There is no higher rank.")
    return _("Next is {rank}, at {skill}.").format(rank=rank_name(above), skill=int(above))


def _luck(luck: float) -> str:
    if abs(luck) < EVEN:
        return _("The cards were about as good as the others’.")
    more = _("The cards were worth {points} points more than the others’.")
    less = _("The cards were worth {points} points less than the others’.")
    return (more if luck > 0 else less).format(points=isolate(f"{abs(luck):.1f}"))
