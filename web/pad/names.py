"""Who is playing: the start of a new pad, and correcting the names of one."""

import json
from random import randrange
from typing import assert_never

import htpy as h
from htpy import Node

from scout.rules.cards import PLAYER_COUNTS
from scout.session import clean_name
from web.pad.held import HeldPad
from web.saves import ledgers, pads, profile
from web.saves.games import new_id
from web.saves.pads import Pad
from web.ui.actions import Action, Form
from web.ui.anywhere import ShowRuling
from web.ui.context import Context
from web.ui.parts import NAME_FIELD_LIMIT, button, options, segments, submit
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.names import seat_name
from web.words.text import _

FORM = "pad-form"  # the key under which the form for a new pad is remembered
_SIZES = {str(size): str(size) for size in PLAYER_COUNTS}


class Edit(Action, hook="edit"):
    fields: Form


class Start(Action, hook="start"):
    fields: Form


class Names(Screen[Edit | Start]):
    def __init__(self, context: Context, pad: Pad | None) -> None:
        self._context, self._storage = context, context.saves.storage
        self._held = HeldPad(context, pad) if pad else None
        earlier = pads.listing(self._storage)
        self._known = sorted({name for each in earlier for name in each.names if name})
        if pad:
            self._fields = _form_of(pad) | {"first": str(pad.sheet.first)}
        else:
            typed = ledgers.parse(self._storage.get(FORM))
            self._fields = {"name0": profile.read(self._storage).name}
            self._fields |= _form_of(earlier[0]) if earlier else {}
            self._fields |= {name: str(value) for name, value in typed.items()}

    @property
    def phase(self) -> str:
        return "pad"

    @property
    def moment(self) -> str:
        return "pad names"

    def place(self) -> Place:
        return Place(Route.PAD_NAMES, self._held.pad.id if self._held else "")

    def title(self) -> str:
        return _("Score pad")

    def storage_changed(self) -> None:
        if self._held:
            self._held.catch_up()

    def draw(self) -> Node:
        names = self._names()
        starters = {} if self._held else {"": _("Pick at random")}
        starters |= {str(seat): name or seat_name(seat) for seat, name in enumerate(names)}
        return h.form(".page", id="pad-names", data_change=Edit.hook)[
            h.div(".body")[
                h.p[_("Keep score of a game with real cards. Put the names in turn order.")],
                h.section(".panel")[
                    not self._held and segments(_("Players"), "players", _SIZES, str(len(names))),
                    [_name_field(seat, self._typed(seat)) for seat in range(len(names))],
                    h.datalist(id="known-names")[[h.option(value=name) for name in self._known]],
                    h.label(".field")[
                        _("Who starts round 1?"),
                        h.select(name="first", id="first")[
                            options(starters, self._fields.get("first", ""))
                        ],
                    ],
                ],
                button(_("Does this beat that?"), ShowRuling(), "link"),
            ],
            h.div(".actions")[submit(_("Done") if self._held else _("Start scoring"), Start)],
        ]

    def apply(self, action: Edit | Start) -> None:
        self._fields |= action.fields
        match action:
            case Edit():
                if not self._held:
                    self._remember()
            case Start():
                self._store()
            case _:
                assert_never(action)

    def _typed(self, seat: int) -> str:
        return self._fields.get(f"name{seat}", "")

    def _names(self) -> list[str]:
        size = int(_SIZES.get(self._fields.get("players", ""), 4))
        return [clean_name(self._typed(seat)) for seat in range(size)]

    def _remember(self) -> None:
        """Remember the form for the next pad, except who starts, which changes every game."""
        kept = {name: value for name, value in self._fields.items() if name != "first"}
        self._storage.set(FORM, json.dumps(kept))

    def _store(self) -> None:
        names, first = self._names(), self._fields.get("first", "")
        values = {pads.field("name", seat): name for seat, name in enumerate(names)}
        values["players"] = str(len(names))
        values["first"] = (
            first if first in map(str, range(len(names))) else str(randrange(len(names)))
        )
        if self._held:
            pad_id = self._held.pad.id
            if not self._held.change(values):
                return
        else:
            pad_id = new_id()
            pads.change(self._storage, pad_id, values)
        if pad_id == pads.listing(self._storage)[0].id or not self._held:
            self._remember()
        self._context.go.instead(Place(Route.PAD, pad_id))


def _form_of(pad: Pad) -> Form:
    names = {f"name{seat}": name for seat, name in enumerate(pad.names)}
    return names | {"players": str(len(pad.names))}


def _name_field(seat: int, typed: str) -> Node:
    return h.div(class_=f"pad-name s{seat}")[
        h.span(class_=f"face s{seat}"),
        h.input(
            type="text",
            id=f"name{seat}",
            name=f"name{seat}",
            value=typed,
            maxlength=NAME_FIELD_LIMIT,
            list="known-names",
            dir="auto",
            autocomplete="off",
            autocapitalize="words",
            placeholder=seat_name(seat),
            aria_label=seat_name(seat),
        ),
    ]
