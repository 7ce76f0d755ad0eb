"""A screen, and a sheet that opens over one."""

from collections.abc import Callable
from typing import Any, Never

import htpy as h
from htpy import Node

from web.ui.actions import Action, Part, Taken
from web.ui.anywhere import Back
from web.ui.parts import button
from web.ui.places import Place
from web.words.text import _


class Screen(Part[Taken]):
    """The page is redrawn after every action. A screen is made anew whenever it is come back to."""

    @property
    def phase(self) -> str:
        raise NotImplementedError

    @property
    def moment(self) -> str:
        """Changes when things have moved on: see `Frame.moment`."""
        return self.phase

    def place(self) -> Place:
        raise NotImplementedError

    def title(self) -> str:
        raise NotImplementedError

    def draw(self) -> Node:
        raise NotImplementedError

    def ahead(self) -> Node:
        """What it is likely to draw next. Laying that out beforehand makes the next tap quicker."""
        return None

    def situation(self) -> str:
        """What a screen reader says on arriving here."""
        return self.title()

    def header(self) -> Node:
        """Its own buttons at the top of the page."""
        return None

    def notices(self) -> Node:
        """Its own, which stay until they are answered."""
        return None

    def parts(self) -> tuple[Part[Any], ...]:
        """Whatever applies the actions that it draws."""
        return (self,)

    def start(self) -> None:
        """Begin whatever it does by itself, with `Context.spawn`."""

    def storage_changed(self) -> None:
        """The stored games are no longer as it last read them."""


class Sheet(Part[Taken]):
    def title(self) -> str:
        raise NotImplementedError

    def draw(self) -> Node:
        raise NotImplementedError


class Leaflet(Sheet[Never]):
    """A sheet with no actions of its own. It is drawn anew, as the game goes on under it."""

    def __init__(self, title: str, draw: Callable[[], Node]) -> None:
        self._title, self._draw = title, draw

    def title(self) -> str:
        return self._title

    def draw(self) -> Node:
        return self._draw()


class Accept(Action, hook="accept"): ...


class Confirmation(Sheet[Accept]):
    def __init__(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def title(self) -> str:
        return self._title

    def draw(self) -> Node:
        ways = [button(_("Not now"), Back()), button(self._yes, Accept(), "main")]
        return [h.p[self._text], h.div(".actions")[ways]]

    def apply(self, action: Accept) -> None:
        self._then()
