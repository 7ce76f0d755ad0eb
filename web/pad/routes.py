"""The screen of each of the score pad's places."""

from typing import Any

from web.pad.entry import RoundEntry
from web.pad.names import Names
from web.pad.overview import Overview
from web.saves import pads
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen


def screen(context: Context, place: Place) -> Screen[Any] | None:
    """None if its pad has been deleted."""
    storage = context.saves.storage
    if not place.key:
        latest = pads.listing(storage)[:1] if place.route is Route.PAD else []
        if latest and not latest[0].over:
            return Overview(context, latest[0])
        return Names(context, None)
    pad = pads.load(storage, place.key)
    if pad is None:
        return None
    if place.route is Route.PAD_NAMES:
        return Names(context, pad)
    if place.route is Route.PAD_ROUND:
        return RoundEntry(context, pad, int(place.state))
    return Overview(context, pad)
