"""Warnings that the round is about to end."""

from functools import lru_cache

from scout.coach import endings
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.words.names import name
from web.words.text import _, isolate, language


def warnings(seating: Seating, view: View) -> tuple[str, ...]:
    """The most pressing first. "You" is whoever's hand is on the screen, if any is."""
    return _warnings(seating, view._replace(log=()), language())


@lru_cache(maxsize=4)  # each tap of a turn asks again
def _warnings(seating: Seating, view: View, _language: str) -> tuple[str, ...]:
    public = view.public
    if public.ending:
        return ()
    you = view.seat if view.hand else None
    scouts = endings.scouts_to_end(public)
    found = [
        _("You can show your last cards and end the round.")
        if you == public.turn and endings.can_go_out(public, view.hand)
        else "",
        _unbeaten(seating, scouts, you) if len(scouts) == 1 else "",
        _going_out(seating, endings.may_go_out(public, view.seat)),
        _unbeaten(seating, scouts, you) if len(scouts) > 1 else "",
        *(_chipless(seating, view, seat, you) for seat in range(2) if public.players == 2),
    ]
    return tuple(filter(None, found))


def _unbeaten(seating: Seating, scouts: tuple[int, ...], you: int | None) -> str:
    others = [isolate(name(seating, seat)) for seat in scouts if seat != you]
    if not others:
        return _("If you scout, the round ends.")
    if len(scouts) == 1:
        return _("If {name} scouts, the round ends.").format(name=others[0])
    if len(others) == 1:
        return _("If you and {name} scout, the round ends.").format(name=others[0])
    return _("The round ends if the next {n} players scout.").format(n=len(scouts))


def _going_out(seating: Seating, seats: tuple[int, ...]) -> str:
    if not seats:
        return ""
    if len(seats) > 1:
        return _("{n} players may go out and end the round.").format(n=len(seats))
    # Translators: To go out is to show one's last cards.
    return _("{name} may go out and end the round.").format(name=isolate(name(seating, seats[0])))


def _chipless(seating: Seating, view: View, seat: int, you: int | None) -> str:
    chips = view.public.seats[seat].chips
    if seat == view.public.turn and chips == 1 and len(view.public.table) > 1:
        if seat == you:
            return _("Your last chip: if you then cannot show, the round ends.")
        words = _("{name} has one chip: if they then cannot show, the round ends.")
        return words.format(name=isolate(name(seating, seat)))
    if chips:
        return ""
    if seat == you:
        return _("You have no chip: a set that you cannot beat ends the round.")
    words = _("{name} has no chip: a set that they cannot beat ends the round.")
    return words.format(name=isolate(name(seating, seat)))
