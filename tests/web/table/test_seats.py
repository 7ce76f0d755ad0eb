"""A tap on a seat explains its numbers."""

import re

from tests import positions
from tools.harness.games import long_round


def test_the_parts_of_each_seats_score_add_up_to_what_the_seat_shows(open_tab):
    tab = open_tab(long_round(12))
    public = tab.session.game.round.position.public
    seats = [value for value in tab.values("data-value") if value.startswith("seat ")]
    assert len(seats) == 5
    for value in seats:
        tab.act("sheet", value)
        seat = int(value.split()[1])
        held, sheet = public.seats[seat], tab.frame.html.partition("<dialog")[2]
        *parts, standing, earlier = map(int, re.findall(r"<td>(?:<b[^>]*>)?([-+\d]+)", sheet))
        assert parts == [held.captured, held.chips, -len(held.hand)]
        assert (sum(parts), standing, earlier) == (public.scores()[seat],) * 2 + (0,)
        assert ("A bracket under your hand" in sheet) == (seat == 0)
        assert "data-card" not in sheet


def test_the_score_sheet_leads_there_too_and_two_players_hear_of_no_scout_and_show(open_tab):
    tab = open_tab(positions.two_players())
    tab.act("sheet", "scores")
    assert 'data-value="seat 0"' in tab.frame.html.partition("<dialog")[2]
    tab.act("sheet", "seat 0")
    assert ("This round so far" in tab.text, "Scout & Show" in tab.text) == (True, False)
