"""Merging two browsers' seats. Each follows one seat at a table, and keeps any other spare."""

from collections import defaultdict
from collections.abc import Container

from web.saves import tables
from web.saves.tables import SEATS, SPARES, SavedSeat


def merged(ours: dict[str, str], theirs: dict[str, str], left: Container[str]) -> dict[str, str]:
    """Stored text by key. `left` has the marks of the seats that the player has given up."""
    known, result = _read(ours), dict(ours)
    by_table: dict[str, dict[str, SavedSeat]] = defaultdict(dict)
    for key, seat in known.items():
        by_table[seat.id][seat.mark] = seat
        del result[key]  # what cannot be read stays as it is
    for seat in _read(theirs).values():
        held = by_table[seat.id].get(seat.mark)
        by_table[seat.id][seat.mark] = _together(held, seat) if held else _moved(seat)
    texts = {seat: ours[key] for key, seat in known.items()}
    for seats in by_table.values():
        kept = [seat for mark, seat in seats.items() if mark not in left]
        # The one that was followed here stays so, unless it only watches and another plays.
        for seat in sorted(kept, key=lambda seat: not seat.placed):
            key = SPARES + seat.mark if SEATS + seat.id in result else SEATS + seat.id
            result[key] = texts.get(seat) or tables.dump(seat)
    return result


def _read(contents: dict[str, str]) -> dict[str, SavedSeat]:
    """Those that are followed come first."""
    keys = sorted(contents, key=lambda key: (key.startswith(SPARES), key))
    return {key: seat for key in keys if (seat := tables.parse(key, contents[key]))}


def _moved(seat: SavedSeat) -> SavedSeat:
    """A seat as another browser takes it over, without what belongs to the first browser."""
    return seat._replace(unsent=False, last_here=0, waits=())


def _together(ours: SavedSeat, theirs: SavedSeat) -> SavedSeat:
    read, put_away = max(ours.read, theirs.read), ours.put_away or theirs.put_away
    if theirs.time > ours.time and not ours.unsent:
        ours = _moved(theirs)._replace(link=ours.link, last_here=ours.last_here, waits=ours.waits)
    return ours._replace(read=read, put_away=put_away)
