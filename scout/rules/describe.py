"""Games and views as plain text, for programmers. Seats count from 0, as in the API."""

from collections.abc import Sequence

from scout.rules.cards import Card
from scout.rules.public import Public

Shown = Sequence[Card | None]  # None for a card that the reader may not see


def cards(shown: Shown) -> str:
    return " ".join(str(card or "?") for card in shown) or "empty"


def moment(public: Public, number: int, awaited: str = "") -> str:
    awaited = awaited or ("round over" if public.ending else f"seat {public.turn} to move")
    return f"{public.players} players, round {number + 1}, {awaited}"


def board(public: Public, hands: Sequence[Shown], totals: Sequence[int]) -> str:
    owner = f" (seat {public.owner}'s)" if public.table else ""
    lines = [f"Table: {cards(public.table)}{owner}", "Seat Total Captured Chips Scout&Show  Hand"]
    for number, (seat, hand, total) in enumerate(zip(public.seats, hands, totals, strict=True)):
        unused = "yes" if seat.scout_and_show else "no"
        counts = f"{number:4} {total:5} {seat.captured:8} {seat.chips:5} {unused:>10}"
        lines.append(f"{counts}  {cards(hand)}")
    return "\n".join(lines)
