"""The first screen as the build draws it, for use while Python loads."""

from web.app import frame
from web.home import view
from web.home.lineup import Lineup
from web.saves.games import Listing


def render() -> str:
    """In the language that `web.words.text.use` has set."""
    top = frame.header("", False, None, True, False)
    return frame.page(top, view.screen(Lineup(), Listing([], []), (), view.Today()))
