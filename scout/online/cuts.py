"""What has been published for a deal before the dealer's turn comes."""

from typing import Literal, NamedTuple

from scout.online.notes import Notes
from scout.online.shuffle import Plan
from scout.online.statements import Kind

Part = Literal["cut", "deal", "hand"]  # of a hand: the cutter's half, the dealer's, or all of it


class Cut(NamedTuple):
    id: str
    public_key: str
    commitments: list[str]
    blinded: list[str]


def dealer_keys(notes: Notes, author: str, number: int) -> list[str]:
    """The public keys that this person has published for this deal. An honest one has one."""
    found = [(number - int(s.fields[0]), s.fields[1].split()) for s in notes.by(author, Kind.KEYS)]
    return [keys[at] for at, keys in found if 0 <= at < len(keys)]


def address(key: str) -> str:
    """Whom something sealed is for."""
    return key[:16]


def all_sent(notes: Notes, plan: Plan, cut_id: str, part: Part) -> bool:
    """A deal counts only once it has all arrived, so nobody waits for a hand that was lost."""
    sender = plan.cutter if part == "cut" else plan.dealer
    sent = {said.fields[:3] for said in notes.by(sender, Kind.SEALED, cut_id)}
    return all(
        (str(seat), part, address(key)) in sent
        for seat in range(len(plan.holders))
        for key in plan.recipients(seat, sender)
    )


def cuts(notes: Notes, plan: Plan) -> list[Cut]:
    """The cuts that have arrived whole. An honest cutter makes one."""
    places, keys = plan.hand_size * len(plan.holders), dealer_keys(notes, plan.dealer, plan.number)
    found = [
        Cut(cut.id, cut.fields[0], cut.fields[1].split(), blinded.fields[0].split())
        for cut in notes.by(plan.cutter, Kind.CUT, plan.id)
        for blinded in notes.by(plan.cutter, Kind.BLINDED, cut.id)
        if cut.fields[0] in keys and all_sent(notes, plan, cut.id, "cut")
    ]
    return [cut for cut in found if len(cut.commitments) == len(cut.blinded) == places]
