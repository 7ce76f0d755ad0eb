"""The new-game form: one button that says against whom, and the choices folded under it."""

import htpy as h
from htpy import Node

from scout.levels import LEVELS
from scout.rules.cards import PLAYER_COUNTS
from scout.session import Player
from web.home.lineup import PERSON, ChangeLineup, Lineup, Start
from web.ui.parts import NAME_FIELD_LIMIT, options, remembered, segments, submit
from web.words.names import bot_name, length_name, level_name, listed, seat_name
from web.words.text import _, isolate, ngettext


@remembered
def form(lineup: Lineup) -> Node:
    sizes = {str(size): str(size) for size in PLAYER_COUNTS}
    lengths = {"full": length_name(one_round=False), "one": length_name(one_round=True)}
    return h.form(
        id="setup",
        data_change=ChangeLineup.hook,
        tabindex="-1",
        data_focus=True,
        aria_label=_("New game"),
    )[
        submit([h.strong[_("Start game")], " ", h.small[_company(lineup)]], Start),
        h.details(id="options")[
            h.summary[
                h.span(".cast")[map(_face, range(len(lineup.seats)))],
                _("Players, levels, length"),
            ],
            h.div(".panel")[
                segments(_("Length"), "length", lengths, "one" if lineup.one_round else "full"),
                segments(_("Players"), "players", sizes, str(lineup.size)),
                [_seat(number, player) for number, player in enumerate(lineup.seats)],
            ],
        ],
    ]


def _company(lineup: Lineup) -> str:
    """Who is at the table, as in “against 3 bots (Medium)”."""
    held = [player.level for player in lineup.players() if player.level]
    bots, people = len(held), lineup.size - len(held)
    levels = listed(level_name(level) for level in LEVELS if level in held)
    # Translators: {levels} is, for example, "Easy, Hard".
    against = ngettext("against {n} bot ({levels})", "against {n} bots ({levels})", bots)
    watching = ngettext("watch {n} bot ({levels})", "watch {n} bots ({levels})", bots)
    sharing = ngettext("{n} person on this device", "{n} people on this device", people)
    parts = [
        lineup.one_round and length_name(one_round=True),
        people > 1 and sharing.format(n=people),
        bots > 0 and (against if people else watching).format(n=bots, levels=levels),
    ]
    return " · ".join(part for part in parts if isinstance(part, str))


def _face(number: int) -> Node:
    return h.span(class_=[f"face s{number}", {"chosen": number == 0}])


@remembered
def _seat(number: int, player: Player) -> Node:
    """CSS shows the name field or the bot's name, so that the form works before Python does."""
    seat = isolate(seat_name(number))
    kinds = {PERSON: _("Person")} | {level: level_name(level) for level in LEVELS}
    return h.div(class_=f"lineup s{number}")[
        _face(number),
        h.input(
            type="text",
            id=f"name{number}",
            name=f"name{number}",
            value=player.name,
            maxlength=NAME_FIELD_LIMIT,
            dir="auto",
            autocomplete="off",
            placeholder=_("Name") if number else _("Your name"),
            aria_label=_("Name of {seat}").format(seat=seat) if number else _("Your name"),
        ),
        h.span(".bot-name")[bot_name(number)],
        h.select(id=f"seat{number}", name=f"seat{number}", aria_label=seat)[
            options(kinds, player.level or PERSON)
        ],
    ]
