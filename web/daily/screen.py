"""A month of daily deals, with how each went."""

from datetime import date, timedelta
from typing import assert_never

from htpy import Node

from web.daily import view
from web.daily.view import OpenDay, ShowMonth
from web.saves import daily
from web.ui.begin import begin_daily
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


class Calendar(Screen[OpenDay | ShowMonth]):
    def __init__(self, context: Context, place: Place) -> None:
        self._context = context
        self._chosen = date.fromisoformat(place.state) if place.state else None  # else this month

    @property
    def phase(self) -> str:
        return "calendar"

    def place(self) -> Place:
        return Place(Route.CALENDAR, state=str(self._chosen or ""))

    def title(self) -> str:
        return _("Daily deal")

    def draw(self) -> Node:
        today = self._context.today
        month = self._chosen or today.replace(day=1)
        days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
        return view.screen(today, days, daily.DailyGames(self._context.saves))

    def apply(self, action: OpenDay | ShowMonth) -> None:
        match action:
            case OpenDay(day):
                begin_daily(self._context, date.fromisoformat(day))
            case ShowMonth(day):
                self._chosen = date.fromisoformat(day).replace(day=1)
            case _:
                assert_never(action)
