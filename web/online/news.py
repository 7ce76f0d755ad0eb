"""What has changed at a table besides the cards, in words."""

from scout.online.status import Role, Status
from web.online.parts import HURRY_SECONDS
from web.online.words import names
from web.words.text import _


def told(before: Status, now: Status) -> str:
    said, seating = [], now.seating
    if before.game.pace != now.game.pace == "slow":
        said.append(_("Everyone had left, so this is now a slow game: 3 days a move."))
    if gone := [seat for seat in before.people if seat not in (*now.people, now.you)]:
        said.append(_("A bot has taken over from {name}.").format(name=names(seating, gone)))
    changed = [s for s in now.people if s not in before.people or before.keys[s] != now.keys[s]]
    if others := [seat for seat in changed if seat != now.you]:
        said.append(_("At the table") + ": " + names(seating, others))
    if now.role is Role.PLAYING and before.role is not Role.PLAYING:
        said.append(_("The seat is yours."))
    if now.game.refused and not before.game.refused:
        said.append(_("The players would rather keep the seats as they are."))
    if now.game.redeals > before.game.redeals:
        said.append(_("A hand got lost, so the round is being dealt again."))
    return " ".join(said)


def time_to_hurry(before: Status, now: Status) -> bool:
    def short(status: Status) -> bool:
        return status.you is not None and status.time_left.get(status.you, 999) <= HURRY_SECONDS

    return short(now) and not short(before)
