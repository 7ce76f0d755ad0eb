"""“Does this beat that?”: two sets are tapped in, and the rules decide."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout.rules.cards import Numbers
from scout.rules.ruling import Rule, ruling
from web.ui.actions import Action
from web.ui.context import Context
from web.ui.parts import button, remembered, variables
from web.ui.screen import Sheet
from web.words.names import row
from web.words.text import N_, _

NUMBERS = range(1, 11)
LONGEST_SET = len(NUMBERS)
TABLE, SHOWN = 0, 1
_RULES = {
    Rule.TABLE_IS_NO_SET: N_("The cards on the table are neither a match nor a run."),
    Rule.NO_SET: N_("A set is one card, equal numbers, or numbers that rise or fall by one."),
    Rule.EMPTY_TABLE: N_("On an empty table, any set will do."),
    Rule.SIZE: N_("More cards beat fewer"),
    Rule.KIND: N_("At equal size, a match beats a run"),
    Rule.NUMBER: N_("At equal size and kind, the higher numbers win."),
    Rule.EQUAL: N_("The sets are equally strong, and a tie does not win."),
}


class PickSet(Action, hook="set"):
    which: int


class AddCard(Action, hook="add-card"):
    number: int


class RemoveCard(Action, hook="remove-card"): ...


class Clear(Action, hook="clear"): ...


class RulingSheet(Sheet[PickSet | AddCard | RemoveCard | Clear]):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sets: list[Numbers] = [(), ()]
        self._open = TABLE

    def title(self) -> str:
        return _("Does this beat that?")

    def draw(self) -> Node:
        verdict, rule = self._ruling()
        held = self._sets[self._open]
        return h.div(".ruling")[
            h.p(".verdict")[h.strong[verdict], " ", h.span[rule]],
            self._set(TABLE, _("On the table")),
            self._set(SHOWN, _("The set to show")),
            _keypad(len(held) == LONGEST_SET),
            h.div(".actions")[
                button(_("Start again"), Clear(), disabled=not any(self._sets)),
                button(_("Take one off"), RemoveCard(), disabled=not held, data_repeats=True),
            ],
        ]

    def apply(self, action: PickSet | AddCard | RemoveCard | Clear) -> None:
        held = self._sets[self._open]
        match action:
            case PickSet(which):
                self._open = which
            case AddCard(number):
                self._sets[self._open] = (*held, number)[:LONGEST_SET]
            case RemoveCard():
                self._sets[self._open] = held[:-1]
            case Clear():
                self._sets, self._open = [(), ()], TABLE
            case _:
                assert_never(action)
        self._context.browser.announce(" ".join([row(self._sets[self._open]), *self._ruling()]))

    def _ruling(self) -> tuple[str, str]:
        table, shown = self._sets
        if not shown:
            return "", _("Tap the numbers on the table. Then tap the other box, and its numbers.")
        beats, rule = ruling(shown, table)
        if rule is Rule.TABLE_IS_NO_SET:
            return "", _(_RULES[rule])
        if rule is Rule.NO_SET:
            return _("No, that is not a set."), _(_RULES[rule])
        if rule is Rule.EMPTY_TABLE:
            return _("Yes, it may be shown."), _(_RULES[rule])
        return _("Yes, that beats it.") if beats else _("No, it is too weak."), _(_RULES[rule])

    def _set(self, which: int, label: str) -> Node:
        numbers = self._sets[which]
        cards = h.span(".strip", aria_hidden="true", data_vars=variables(columns=len(numbers) or 1))
        content = [
            h.span[label],
            h.span(".sr-only")[row(numbers)],
            cards[[h.span(class_=f"card n{number}")[h.b[number]] for number in numbers]],
        ]
        return button(
            content, PickSet(which), "set-box", aria_pressed=str(which == self._open).lower()
        )


@remembered
def _keypad(full: bool) -> Node:
    keys = [button(number, AddCard(number), f"n{number}", disabled=full) for number in NUMBERS]
    return h.div(".number-keys", dir="ltr", data_repeats=True)[keys]
