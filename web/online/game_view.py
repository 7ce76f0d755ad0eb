"""What an online game adds to the table screen."""

import htpy as h
from htpy import Node

from scout.online.check import Finding
from scout.online.status import Role, Status
from scout.table.snapshot import Phase, Snapshot
from web.online import game_actions as do
from web.online import parts, words
from web.online.relays.channel import Connection
from web.table.scene import Presence
from web.ui.anywhere import Find, GoHome, Update
from web.ui.parts import button, icon_button, labelled, remembered
from web.words.names import name
from web.words.text import _

_WORST_FIRST = [Finding.UNFAIR, Finding.CHECKING, Finding.NO_SEED, Finding.ONE_DEALER, Finding.FAIR]


def explanation(status: Status, snapshot: Snapshot) -> str:
    """Words that stand with the position."""
    game, seating = status.game, status.seating
    if snapshot.phase is Phase.ROUND_OVER:
        return words.verdict(seating, status.verdicts[-1])
    if snapshot.phase is not Phase.WAITING:
        return ""
    if status.role is Role.REPLACED:
        return _("Your time ran out, so a bot is playing for you.")
    if game.no_hand:
        return _("Your cards have not reached this device. The round can be dealt again.")
    if status.overdue:
        return _("Time is up for {names}.").format(names=words.names(seating, status.overdue))
    return ""


def presence(status: Status) -> dict[int, Presence]:
    found = {}
    for seat in set(status.people) - {status.you} if status.here is not None else ():
        here = seat in (status.here or ())
        moved = "" if here else words.last_moved(status, seat)
        found[seat] = Presence(here, moved or words.whereabouts(status, seat))
    return found


def tools(status: Status, connection: Connection, snapshot: Snapshot) -> Node:
    said, trouble = words.connection(connection), bool(words.trouble(connection))
    left = status.time_left.get(snapshot.view.seat) if snapshot.deciding else None
    if not trouble and left is not None and left <= parts.HURRY_SECONDS:
        said, trouble = words.seconds_to_move(left), True
    can_react = connection.connected and status.you is not None
    away = [seat for seat in status.game.holding_up if seat not in (status.here or (seat,))]
    slow = status.game.pace == "slow" and status.role is Role.PLAYING and not status.overdue
    remind = away[0] if away and slow and not said and snapshot.phase is Phase.WAITING else None
    return _tools(can_react, said or _all_is_well(status, snapshot), trouble, remind)


@remembered
def _tools(can_react: bool, said: str, trouble: bool, remind: int | None) -> Node:
    return [
        icon_button("smile", _("React"), do.ShowReactions(), disabled=not can_react),
        h.small(class_=["link-state", {"trouble": trouble}])[said],
        remind is not None and button(labelled("bell", _("Remind")), parts.Remind(remind), "tool"),
    ]


def _all_is_well(status: Status, snapshot: Snapshot) -> str:
    game = status.game
    if status.role is Role.WATCHING:
        return _("You are watching")
    if snapshot.phase is not Phase.WAITING or not snapshot.awaited:
        return ""
    first = snapshot.awaited[0]
    if game.keepers[first] not in (first, status.you):
        return words.moved_by(status.seating, game.keepers[first])
    return _("Sent")


def controls(status: Status, connection: Connection, snapshot: Snapshot) -> Node:
    """In the place of the button, when there is something to do about a seat."""
    main = _main_button(status) if snapshot.phase is Phase.WAITING else None
    if main is None:
        return None
    win = bool(status.overdue) and status.game.may_take_win
    return [
        h.div(".tools", data_arrows=True)[
            tools(status, connection, snapshot),
            win and button(_("Take the win"), do.TakeWin(), "tool"),
        ],
        main,
    ]


def _main_button(status: Status) -> Node:
    game, seating = status.game, status.seating
    if status.role is Role.REPLACED or game.former_seat is not None:
        return button(_("Take my seat back"), do.TakeSeatBack(), "main")
    if status.role is Role.WATCHING and not status.among_strangers:
        asked = [each for each in game.requests if each.seat == game.asked]
        label = _agreeing(status, asked[0].undecided) if asked else _("Ask for a seat")
        return button(label, do.ShowSeats(), "main", disabled=bool(asked))
    if game.no_hand:
        return button(_("Deal again"), do.DealAgain(), "main")
    if undecided := [seat for seat in status.overdue if status.you not in game.voters[seat]]:
        label = _("Let a bot play for {names}").format(names=words.names(seating, undecided))
        return button(label, do.Replace(), "main")
    if status.overdue:
        silent = set(status.here or ()) - {*status.overdue, *game.voters[status.overdue[0]]}
        label = _agreeing(status, tuple(sorted(silent & set(status.people))))
        return h.button(".main", type="button", disabled=True)[label]
    return None


def _agreeing(status: Status, seats: tuple[int, ...]) -> str:
    if not seats:
        return _("One moment…")
    return _("Waiting for {names} to agree").format(names=words.names(status.seating, seats))


def notices(status: Status) -> Node:
    """What stays until it is answered."""
    return [
        status.outdated and h.div(".notice")[h.p[_(words.NEWER)], button(_("Update"), Update())],
        status.exhausted and h.div(".notice")[h.p[_("This game has too many moves to go on.")]],
        [
            h.div(".notice")[
                h.p[words.request(status.seating, request)],
                button(_("Agree"), do.Admit(request.key)),
                icon_button("close", _("Say no"), do.Refuse(request.key)),
            ]
            for request in status.to_answer[:1]
        ],
    ]


def extras(
    status: Status, connection: Connection, snapshot: Snapshot, reactions: dict[int, str]
) -> Node:
    ended = snapshot.phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
    return h.div(".table-news", id="table-news", data_sent=connection.sent, aria_live="polite")[
        ended
        and bool(words.trouble(connection))
        and h.p(".reaction")[words.connection(connection)],
        [
            h.p(id=f"reaction-{seat}", class_=f"reaction s{seat}")[
                h.b[reaction], h.bdi[name(status.seating, seat)]
            ]
            for seat, reaction in reactions.items()
        ],
    ]


def remarks(status: Status, skill: Node) -> Node:
    """Under the game's result."""
    game, seating = status.game, status.seating
    keen = [seat for seat in game.keen if seat != status.you]
    declined = [seat for seat in game.left if seat in status.people]
    news = [
        game.claimed is not None
        and _("Time ran out for {names}.").format(
            names=words.names(seating, set(status.people) - {game.claimed})
        ),
        bool(game.wins) and words.wins(seating, game.wins),
        bool(keen) and _("Up for a rematch: {names}").format(names=words.names(seating, keen)),
        bool(declined)
        and _("Not playing again: {names}.").format(names=words.names(seating, declined)),
    ]
    verdict = min(status.verdicts, key=lambda each: _WORST_FIRST.index(each.finding), default=None)
    unseen = _("The last cards of {names} haven’t arrived yet, so the review lacks them.")
    return [
        [h.p(".message.advice")[each] for each in news if each],
        skill,
        verdict
        and h.p(".quiet", data_deal=verdict.finding.name.lower())[words.verdict(seating, verdict)],
        bool(game.unopened)
        and h.p(".quiet")[unseen.format(names=words.names(seating, game.unopened))],
    ]


def offers(status: Status, can_share: bool) -> Node:
    game = status.game
    invited = bool(game.keen) and status.you is not None and not game.wants_rematch
    return [
        can_share and button(labelled("share", _("Share")), do.Share(), "tool"),
        button(labelled("close", _("No, thanks")), do.Decline(), "tool")
        if invited
        else button(labelled("plus", _("New game")), GoHome(), "tool"),
        _next_game(status),
    ]


def _next_game(status: Status) -> Node:
    if status.among_strangers and (status.you is None or status.game.left):
        return button(_("Find an opponent"), Find(), "main")
    label = _("Join the next game") if status.you is None else _("Rematch")
    return button(label, do.Rematch(), "main")
