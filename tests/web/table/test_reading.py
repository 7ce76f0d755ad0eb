"""What the table tells a player beyond the cards."""

from tests import positions


def test_a_stray_tap_after_placing_a_card_says_that_it_spends_the_scout_and_show(open_tab):
    tab, spends = open_tab(positions.to_beat_a_run()), "uses your only Scout & Show"
    tab.select("right 1", "gap 1")
    assert spends not in tab.text
    tab.select("span 0 3")
    assert spends in tab.text
    assert spends in tab.said[-1]


def test_the_warning_and_the_standing_scores_are_shown_and_read_out(open_tab):
    tab, warning = open_tab(positions.about_to_end()), "If you scout, the round ends."
    assert warning in tab.text
    standing = [title for title in tab.values("title") if "so far" in title]
    assert standing == [f"{score} this round so far" for score in (-8, -13, -12)]
    tab.act("read")
    assert warning in tab.said[-1]
    assert standing[0] in tab.said[-1]


def test_a_puzzle_gives_no_warning_away_to_a_screen_reader_either(open_tab, monkeypatch):
    monkeypatch.setattr("web.table.screen.warnings", lambda *_: ("The answer.",))
    tab = open_tab()
    tab.act("puzzle")
    tab.act("read")
    assert "Your hand" in tab.said[-1]
    assert "The answer." not in tab.text + " ".join(tab.said)
