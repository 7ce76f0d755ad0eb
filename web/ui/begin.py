"""Taking the player to a new game."""

from datetime import date

from web.saves import daily, seen
from web.saves.format import Save
from web.ui.context import Context
from web.ui.places import Place, Route
from web.words.text import _


def stored(context: Context, save: Save) -> Place:
    """Store the game unless it is there already, and return its place."""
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


def begin_daily(context: Context, day: date) -> None:
    if is_out(context, day):
        begin(context, daily.game(context.saves, day, context.today))


def is_out(context: Context, day: date) -> bool:
    """Whether this day's deal may be seen yet. If not, the player is told."""
    if day > context.today:
        context.tell(_("That day’s deal is not out yet. Come back on the day."))
    return day <= context.today
