"""A sentence for each step of a line."""

from scout.coach.explanation import Punishment, TypicalLine
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.show_me.place import Mistake
from web.words import events
from web.words.contrast import line_ending
from web.words.names import about
from web.words.text import _


def guess() -> str:
    return _("The others’ cards are a guess.")


def step(mistake: Mistake, line: TypicalLine, now: View) -> str:
    seating, made = mistake.seating, len(now.log) - len(mistake.view.log)
    if not made:
        if isinstance(mistake.worse, bool):
            return _("Here is a typical way for the round to go wrong with the hand this way up.")
        return _("Here is a typical way for this move to go wrong.")
    happened = events.happened(seating, now.log[-1])
    if made < len(line.moves):
        return f"{happened} {_result(seating, now)}"
    ending = line_ending(seating, mistake.view, line)
    tells_the_move = line.punishment in (Punishment.RIVAL_SHOWS, Punishment.RIVAL_BUILDS)
    return ending if tells_the_move else f"{happened} {ending}"


def _result(seating: Seating, now: View) -> str:
    """Of the last move."""
    event, public = now.log[-1], now.public
    if event.shown:
        return _("Cards left in hand: {n}.").format(n=len(public.seats[event.seat].hand))
    if public.players == 2:
        return _("Chips left: {n}.").format(n=public.seats[event.seat].chips)
    owner = next(earlier.seat for earlier in reversed(now.log) if earlier.shown)
    return about(seating, owner, _("You get a chip."), _("{name} gets a chip."))
