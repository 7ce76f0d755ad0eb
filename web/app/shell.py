"""The first screen as the build draws it, for use while Python loads."""

from web.app import frame
from web.home import view
from web.home.lineup import Lineup
from web.home.progress import Progress
from web.saves.storage import Health
from web.words import text


def render() -> str:
    """In the language that `web.words.text.use` has set."""
    top = frame.header("", False, None, Health.SOUND, False, None)
    return frame.page(top, view.welcome(Lineup(), Progress()))


def rehearse(language: str, catalog: memoryview | None) -> None:
    """Draws it once, so that its pieces are remembered in the snapshot of Python's memory."""
    text.use(language, bytes(catalog) if catalog else None)
    render()
