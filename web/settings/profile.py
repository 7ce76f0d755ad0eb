"""Where the player chooses a name and a face."""

from typing import assert_never

import htpy as h
from htpy import Node

from web.saves import profile
from web.share import signature
from web.ui.actions import Action, Form
from web.ui.context import Context
from web.ui.parts import NAME_FIELD_LIMIT, choice, submit
from web.ui.screen import Sheet
from web.words.text import N_, _

FACE_NAMES = {
    "ringmaster": N_("Ringmaster"),
    "clown": N_("Clown"),
    "acrobat": N_("Acrobat"),
    "strongman": N_("Strongman"),
    "magician": N_("Magician"),
    "teller": N_("Fortune teller"),
    "mime": N_("Mime"),
    "lion": N_("Lion"),
    "elephant": N_("Elephant"),
    "seal": N_("Seal"),
    "bear": N_("Bear"),
    "monkey": N_("Monkey"),
}


class Try(Action, hook="try-profile"):
    fields: Form


class Keep(Action, hook="keep-profile"):
    fields: Form


class ProfileSheet(Sheet[Try | Keep]):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._fields = profile.read(context.saves.storage)._asdict()

    def title(self) -> str:
        return _("Your name and face")

    def draw(self) -> Node:
        chosen = self._fields.get("face") or profile.FACES[0]
        faces = [
            choice("radio", "face", face, _pictured(face), face == chosen) for face in profile.FACES
        ]
        name = h.input(
            type="text",
            id="nickname",
            name="name",
            value=self._fields["name"],
            maxlength=NAME_FIELD_LIMIT,
            dir="auto",
            autocomplete="nickname",
        )
        return h.form(data_change=Try.hook)[
            h.label(".field")[_("Your name"), name],
            h.fieldset[h.legend[_("Your face")], h.div(".faces")[faces]],
            submit(_("That’s me"), Keep),
        ]

    def apply(self, action: Try | Keep) -> None:
        match action:
            case Try(fields):
                self._fields = fields
            case Keep(fields):
                if fields["name"] != profile.read(self._context.saves.storage).name:
                    signature.rename(self._context, fields["name"])
                profile.choose(self._context.saves.storage, face=fields.get("face", ""))
                self._context.go.sheet = None
                self._context.rewritten([profile.KEY])
            case _:
                assert_never(action)


def _pictured(face: str) -> Node:
    return [h.i(class_=f"face s0 chosen as-{face}"), h.span(".sr-only")[_(FACE_NAMES[face])]]
