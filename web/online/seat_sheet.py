"""Where someone who is watching asks for a seat: a bot's, their own lost one, or one next game."""

import htpy as h
from htpy import Node

from scout.online.status import Status
from scout.session import clean_name
from web.online import parts, words
from web.online.followed import FollowedTable
from web.online.places import make_current, place_of
from web.online.tables import OnlineTables
from web.ui.actions import Action, Form
from web.ui.parts import choice, submit
from web.ui.screen import Sheet
from web.words.text import _

NEXT_GAME = "next"


class Ask(Action, hook="ask-seat"):
    fields: Form


class AskSheet(Sheet[Ask]):
    def __init__(self, tables: OnlineTables, table: FollowedTable) -> None:
        self._tables, self._table, self._context = tables, table, table.context

    def title(self) -> str:
        return _("Ask for a seat")

    def draw(self) -> Node:
        seats = _seats(self._table.status)
        return h.form(".ask-seat")[
            parts.name_field(self._table.status.name or self._tables.name),
            h.fieldset[
                h.legend[_("Which seat?")],
                [
                    choice("radio", "seat", value, label, value == next(iter(seats)))
                    for value, label in seats.items()
                ],
            ],
            submit(_("Ask"), Ask),
        ]

    def apply(self, action: Ask) -> None:
        context, table, status = self._context, self._table, self._table.status
        seat, name = action.fields.get("seat", ""), clean_name(action.fields.get("name", ""))
        if seat not in _seats(status):
            return
        if seat != NEXT_GAME and not name:  # someone who has lost their seat keeps their name
            name = status.seating.players[int(seat)].name
        if not name:
            context.tell(_("Type a name, so that the others know who is asking."))
            return
        context.go.sheet = None
        self._tables.introduce(table, name)
        make_current(table)
        if seat != NEXT_GAME:
            table.choose.ask_for(int(seat), name)
        elif status.game.over:
            context.go.instead(place_of(self._tables.rematch(table, name)))
        else:
            table.choose.want_rematch(name)
            context.tell(_("If they play again, a seat is kept for you."))
        table.changed()


def _seats(status: Status) -> dict[str, str]:
    """The seats that can be asked for, which leaves out those of people who are here."""
    bots, lost = {}, {}
    for seat in () if status.game.over or status.game.refused else range(len(status.keys)):
        who = words.names(status.seating, [seat])
        if not status.keys[seat] or seat in status.game.left:
            bots[str(seat)] = _("Take over from the bot {name}").format(name=who)
        elif seat not in (status.here or ()):
            lost[str(seat)] = _("I am {name}, and lost my seat").format(name=who)
    return bots | lost | {NEXT_GAME: _("A seat in the next game")}
