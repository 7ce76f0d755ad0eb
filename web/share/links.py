"""Where each kind of link leads."""

from datetime import date

from scout import link
from scout.record import Cause, RecordError
from scout.session import Session
from web.saves import ledgers, seen
from web.saves.games import FINISHED, UNFINISHED, Saves
from web.share import challenge, comparison, invitation
from web.ui.anywhere import GoToTutorial
from web.ui.begin import begin_daily, is_out
from web.ui.context import Context
from web.ui.places import Place, Route
from web.words.errors import refused_record
from web.words.text import _

LONGEST_INVITATION = 200  # characters; what follows can only be words after the link
LONGEST_POSITION = 2000  # more than the board reads, so that it can say what is wrong
_ADDRESSES = {
    "#pad": Route.PAD,
    "#analysis": Route.ANALYSIS,
    "#course": Route.COURSE,
    "#pair": Route.PAIR,
}  # of screens that need no payload
_NO_TUTORIAL = ("table", "club", "pair")  # lobbies offer it, and a second device is no newcomer


def follow(context: Context, text: str) -> None:
    """The link in this text. A fragment that is none of ours is left alone."""
    if text in _ADDRESSES:
        context.go.to(Place(_ADDRESSES[text]))
        return
    found = link.fragment(text)
    if found is None:
        return
    newcomer = _has_never_played(context.saves)
    try:
        _open(context, *found)
    except RecordError as error:
        context.tell(refused_record(error))
    if newcomer and not context.notice and found[0] not in _NO_TUTORIAL:
        context.tell(_("New to SCOUT?"), (_("Take the tutorial"), GoToTutorial()))


def open_game(context: Context, session: Session) -> None:
    if session.game.over:
        seen.open_hands(context.saves, session.game.deal)
        context.go.to(Place(Route.SENT_REVIEW, link.pack(session)))
    else:
        context.go.to(invitation.place_of(context.saves, session))


def _open(context: Context, kind: link.Kind, payload: str) -> None:
    match kind:
        case "deal" | "game":
            open_game(context, link.unpack(payload))
        case "daily":
            try:
                day = date.fromisoformat(payload)
            except ValueError:
                raise RecordError(Cause.BAD_LINK) from None
            begin_daily(context, day)
        case "challenge":
            _open_challenge(context, link.unpack(payload))
        case "analysis":
            context.go.to(Place(Route.ANALYSIS, f"#analysis={payload[:LONGEST_POSITION]}"))
        case "puzzle":
            context.go.to(Place(Route.PUZZLE, payload[:LONGEST_INVITATION]))
        case "course":
            context.go.to(Place(Route.COURSE, payload[:LONGEST_INVITATION]))
        case "club":
            context.go.to(Place(Route.CLUB_LINK, payload[:LONGEST_INVITATION]))
        case "pair":
            context.go.to(Place(Route.PAIR, payload[:LONGEST_INVITATION]))
        case "table":
            context.go.to(Place(Route.JOIN, payload[:LONGEST_INVITATION]))


def _open_challenge(context: Context, theirs: Session) -> None:
    if not comparison.is_challenge(theirs):
        raise RecordError(Cause.BAD_LINK)
    day = challenge.day_of(theirs)
    if day is None or is_out(context, day):
        context.go.to(Place(Route.CHALLENGE, link.pack(theirs)))


def _has_never_played(saves: Saves) -> bool:
    stored = saves.storage.keys(UNFINISHED) or saves.storage.keys(FINISHED)
    return not stored and not ledgers.read(saves.storage, "learned")
