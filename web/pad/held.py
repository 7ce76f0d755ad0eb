"""A stored pad that a screen has open."""

from collections.abc import Mapping

from web.saves import pads
from web.saves.pads import Pad
from web.ui.context import Context
from web.ui.places import HOME


class HeldPad:
    def __init__(self, context: Context, pad: Pad) -> None:
        self._context = context
        self.pad = pad

    def catch_up(self) -> bool:
        """Read it again. If it has been deleted, its screen is left, and this returns False."""
        found = pads.load(self._context.saves.storage, self.pad.id)
        if found:
            self.pad = found
        else:
            self._context.go.instead(self._context.go.behind or HOME)
        return bool(found)

    def change(self, values: Mapping[str, int | str]) -> bool:
        if not self.catch_up():
            return False
        pads.change(self._context.saves.storage, self.pad.id, values)
        return self.catch_up()
