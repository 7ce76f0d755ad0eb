"""Saying and sounding what happens at a table, each thing once."""

from scout.table.snapshot import Phase, Snapshot
from web.ui.context import Context
from web.words import events
from web.words.names import round_of


def situation(snapshot: Snapshot) -> str:
    seating, view = snapshot.seating, snapshot.view
    match snapshot.phase:
        case Phase.GAME_OVER:
            totals = snapshot.totals
            return f"{events.result(seating, snapshot.winners)} {events.scores(seating, totals)}"
        case Phase.ROUND_OVER:
            earned = view.public.scores()
            return f"{events.ending(seating, view.public)} {events.scores(seating, earned)}"
        case Phase.HANDOVER:
            return events.pass_to(seating, view.seat)
        case Phase.ORIENT:
            number = round_of(view.round + 1, snapshot.rounds)
            return f"{number}. {events.starts(seating, view.first)}"
        case Phase.TURN:
            return events.awaited(snapshot)
        case Phase.WAITING:
            return ""


def report(context: Context, before: Snapshot, now: Snapshot, where: str) -> None:
    """What has changed between two snapshots, and then `where` that leaves the player."""
    new = now.view.log[len(before.view.log) :] if now.view.round == before.view.round else ()
    if new:
        context.sound("show" if new[-1].shown else "scout")
    if now.phase is Phase.ROUND_OVER and before.phase is not Phase.ROUND_OVER:
        context.sound("end")
    elif now.phase in (Phase.TURN, Phase.HANDOVER) and before.phase is Phase.WAITING:
        context.sound("turn")
        if context.settings.vibration:
            context.browser.vibrate()
    lap = new[-len(now.seating.players) :]
    if said := " ".join([*(events.happened(now.seating, event) for event in lap), where]).strip():
        context.browser.announce(said)
