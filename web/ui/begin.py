"""Taking the player to a new game."""

from web.saves import seen
from web.saves.format import Save
from web.ui.context import Context
from web.ui.places import Place, Route
from web.words.text import _


def stored(context: Context, save: Save) -> Place:
    """Where the game is, once stored. One that is there already is never written over."""
    return Place(Route.GAME, context.saves.add(seen.counted(context.saves, save)))


def begin(context: Context, save: Save) -> None:
    """Asks first, if that would leave a game in progress."""

    def play() -> None:
        context.go.to(stored(context, save))

    if context.saves.in_progress() and not context.saves.readable(save.id):
        waits = _("You have an unfinished game. It will wait for you under “Your games”.")
        context.ask(_("Start a new game?"), waits, _("Start game"), play)
    else:
        play()
