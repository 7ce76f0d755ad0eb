"""What has happened, in words. All of it is public."""

from scout.rules.cards import numbers
from scout.rules.moves import Event
from scout.rules.public import Public
from scout.table.snapshot import Seating, Snapshot
from web.words.names import about, listed, name, points, row
from web.words.text import _, isolate


def deed(event: Event) -> str:
    """A move without its subject."""
    cards, scouted = row(numbers(event.shown)), event.scouted
    if scouted and event.shown:
        # Translators: Follows "Name:" for any player, "You" too, so avoid a personal verb form.
        return _("scouted {number}, showed {cards}").format(number=scouted.showing, cards=cards)
    if scouted:
        # Translators: Follows "Name:" for any player, "You" too, so avoid a personal verb form.
        return _("scouted {number}").format(number=scouted.showing)
    # Translators: Follows "Name:" for any player, "You" too, so avoid a personal verb form.
    return _("showed {cards}").format(cards=cards)


def full_deed(event: Event) -> str:
    if not event.captured:
        return deed(event)
    # Translators: {move} is, for example, "showed 7, 8, 9"; {n} is a number of cards.
    return _("{move}, captured {n}").format(move=deed(event), n=len(event.captured))


def happened(seating: Seating, event: Event) -> str:
    return _("{name}: {move}.").format(
        name=isolate(name(seating, event.seat)), move=full_deed(event)
    )


def starts(seating: Seating, seat: int) -> str:
    return about(seating, seat, _("You start."), _("{name} starts."))


def awaited(snapshot: Snapshot) -> str:
    """What a round in progress is waiting for."""
    seating, view = snapshot.seating, snapshot.view
    if snapshot.oriented:
        return about(seating, view.public.turn, _("Your turn."), _("It’s {name}’s turn."))
    names = listed(isolate(name(seating, seat)) for seat in snapshot.awaited)
    if not snapshot.dealt:
        return _("The next deal is waiting for {names}.").format(names=names)
    return _("Still choosing which way up: {names}").format(names=names)


def ending(seating: Seating, public: Public) -> str:
    assert public.owner is not None
    if public.ending == "emptied":
        return about(
            seating, public.owner, _("You emptied your hand."), _("{name} has no cards left.")
        )
    return about(
        seating,
        public.owner,
        _("Nobody beat your set, so your hand costs you nothing."),
        _("Nobody beat {name}’s set, so their hand costs nothing."),
    )


def scores(seating: Seating, values: tuple[int, ...]) -> str:
    return listed(f"{isolate(name(seating, seat))} {points(n)}" for seat, n in enumerate(values))


def result(seating: Seating, winners: tuple[int, ...]) -> str:
    if len(winners) > 1:
        names = listed(isolate(name(seating, seat)) for seat in winners)
        return _("A shared win: {names}").format(names=names)
    return about(seating, winners[0], _("You win!"), _("{name} wins!"))


def pass_to(seating: Seating, seat: int) -> str:
    return _("Pass to {name}").format(name=isolate(name(seating, seat)))
