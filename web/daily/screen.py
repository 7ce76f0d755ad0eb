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
        self._month = (
            date.fromisoformat(place.state) if place.state else context.today.replace(day=1)
        )

    @property
    def phase(self) -> str:
        return "calendar"

    def place(self) -> Place:
        return Place(Route.CALENDAR, state=self._month.isoformat())

    def title(self) -> str:
        return _("Daily deal")

    def draw(self) -> Node:
        saves, today, month = self._context.saves, self._context.today, self._month
        days = [day for n in range(31) if (day := month + timedelta(n)).month == month.month]
        played = {day: daily.summary(saves, day) for day in days}
        return view.screen(today, played, daily.streak(saves, today))

    def apply(self, action: OpenDay | ShowMonth) -> None:
        match action:
            case OpenDay(day):
                begin_daily(self._context, date.fromisoformat(day))
            case ShowMonth(day):
                self._month = date.fromisoformat(day).replace(day=1)
            case _:
                assert_never(action)
