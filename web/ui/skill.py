"""How well a game was played, and how good its cards were."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

import htpy as h
from htpy import Node

from scout.coach.skill import TOP, Rating, plays_like
from scout.rules.game import Game
from scout.session import Session
from scout.table.snapshot import Seating
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves.ratings import Ratings
from web.ui.context import Context
from web.ui.parts import variables
from web.words.names import about, level_name
from web.words.text import _, isolate

EVEN = 1.0  # points; luck within this is not worth a figure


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


def dial(figure: float | None) -> Node:
    return h.span(".dial", data_vars=variables(share=(figure or 0) / TOP))[
        h.b["…" if figure is None else round(figure)], h.small[_("Skill")]
    ]


def _note(seating: Seating, seat: int, rating: Rating | None) -> Node:
    if rating is None:
        return h.div(".skill", aria_hidden="true")[dial(None)]
    level = level_name(plays_like(rating.skill))
    # Translators: {level} is the name of a bot's level, such as Hard.
    you = _("You played like {level}.").format(level=level)
    other = _("{name} played like {level}.").replace("{level}", level)
    return h.div(".skill", data_skill=rating.skill)[
        dial(rating.skill),
        h.p[h.strong[about(seating, seat, you, other)], " ", h.span[_luck(rating.luck)]],
    ]


def _luck(luck: float) -> str:
    if abs(luck) < EVEN:
        return _("The cards were about as good as the others’.")
    more = _("The cards were worth {points} points more than the others’.")
    less = _("The cards were worth {points} points less than the others’.")
    return (more if luck > 0 else less).format(points=isolate(f"{abs(luck):.1f}"))
