"""The first screen as the build draws it, for use while Python loads."""

from web.lineup import Lineup
from web.saves import Listing
from web.views import frame, setup


def render() -> str:
    """In the language that `web.text.use` has set."""
    top = frame.header("", False, False, True, False)
    return frame.page(top, setup.screen(Lineup(), Listing([], [])))
