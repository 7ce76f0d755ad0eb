"""What the service worker shows for each push. The push itself holds only a topic and a word."""

import json

from scout.online import invitation
from scout.online.calls import CallReason
from scout.online.digest import digest
from web.saves.tables import SavedSeat
from web.ui.tables import company
from web.words.text import N_, _

TEST = "test"  # the test message's word, and its notification's tag

_TITLES = {
    CallReason.TURN: N_("Your turn"),
    CallReason.DUTY: N_("Your table is waiting for you"),
    CallReason.START: N_("Ready to start?"),
    CallReason.AGREE: N_("They need your answer"),
    CallReason.REPLACED: N_("A bot is playing for you"),
    CallReason.OVERDUE: N_("Someone’s time is up"),
    CallReason.REMATCH: N_("Rematch?"),
    CallReason.NUDGE: N_("Your table is waiting for you"),
}


def topic(seat: SavedSeat) -> str:
    """The same in each browser that has this seat, and unlike that of any other table."""
    return digest("topic", seat.link, size=16)


def link(seat: SavedSeat) -> str:
    return "#table=" + invitation.pack(invitation.unpack(seat.link)[0])


def write(seats: list[SavedSeat], test_topic: str) -> str:
    topics = {topic(s): {"tag": s.id, "body": company(s), "link": link(s)} for s in seats}
    topics[test_topic] = {"tag": TEST, "body": _("This is what you’ll see when it’s your turn.")}
    titles = {str(reason): _(title) for reason, title in _TITLES.items()}
    lapsing = _("Notifications will pause until you next play online.")
    return json.dumps({"topics": topics, "titles": titles, "lapsing": lapsing})
