"""A pad in words."""

from scout.rules import standings
from scout.rules.public import Public
from scout.scoresheet.doubts import Doubt, Why
from scout.scoresheet.sheet import Column, RoundScores
from scout.table.snapshot import Seating
from web.saves.pads import Pad
from web.words import events
from web.words.names import name, points, signed
from web.words.text import N_, _, isolate

HEADINGS: dict[Column, str] = {
    "captured": N_("Captured"),
    "chips": N_("Chips"),
    "hand": N_("Hand"),
    "score": N_("Score"),
}
_QUESTIONS: dict[Column, str] = {
    "captured": N_("{name}: cards captured?"),
    "chips": N_("{name}: chips?"),
    "hand": N_("{name}: cards left in hand?"),
    "score": N_("{name}: score?"),
}
_DOUBTS = {
    Why.TOO_MANY_CARDS: N_("The cards add up to {counted}, but there can be {limit} at most."),
    Why.TOO_FEW_CARDS: N_("The cards add up to {counted}, but there must be {limit} at least."),
    Why.EMPTY_HAND: N_("{name} has no cards left, but did not end the round."),
    Why.HAND_TOO_BIG: N_("Going by the chips, {name} can hold {limit} cards at most."),
    Why.TOO_MANY_CHIPS: N_("With two players, nobody has more than three chips."),
    Why.NOT_STUCK: N_("{name} still has a chip, so could have scouted."),
    Why.TOO_FEW_CHIPS: N_("Everyone else scouted, so {name} must have {limit} chips at least."),
    Why.SCORE: N_("{name} cannot score {counted} in one round."),
}


def question(seating: Seating, seat: int, column: Column) -> str:
    left_over = column == "chips" and len(seating.players) == 2
    words = _("{name}: chips left?") if left_over else _(_QUESTIONS[column])
    return words.format(name=isolate(name(seating, seat)))


def ending(seating: Seating, tally: RoundScores) -> str:
    if tally.ending == "unsaid":
        return _("Just the scores")
    if tally.ending is None or tally.ender is None:
        return _("How did the round end?")
    return events.ending(seating, Public((), 0, owner=tally.ender, ending=tally.ending))


def doubt(seating: Seating, found: Doubt) -> str:
    who = "" if found.seat is None else isolate(name(seating, found.seat))
    return _(_DOUBTS[found.why]).format(name=who, counted=points(found.counted), limit=found.limit)


def result(pad: Pad) -> list[str]:
    """A finished game, as lines to paste into a chat."""
    totals, rounds = pad.sheet.totals(), pad.sheet.scores()
    lines = [
        f"{standings.rank(totals, seat)}. {isolate(name(pad.seating, seat))} {points(totals[seat])}"
        f" ({' '.join(signed(scores[seat]) for scores in rounds)})"
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]
    heading = f"SCOUT · {events.result(pad.seating, standings.winners(totals))}"
    return [heading, *lines]
