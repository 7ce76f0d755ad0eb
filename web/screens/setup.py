"""The first screen."""

import json

from htpy import Node

from web.context import Context
from web.lineup import Lineup
from web.saves import UNFINISHED
from web.screens.screen import Screen
from web.views import setup


class Setup(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.fields = dict(context.settings.lineup)

    @property
    def phase(self) -> str:
        return "setup"

    def title(self) -> str:
        return ""

    def start(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        self.unfinished = self.context.saves.listing(UNFINISHED)

    def draw(self) -> Node:
        return setup.screen(Lineup.from_form(self.fields), self.unfinished)

    def on_lineup(self, fields: str) -> None:
        self.fields = json.loads(fields)
