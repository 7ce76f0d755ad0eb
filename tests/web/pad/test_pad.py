"""The score pad, through the page."""

import json
from itertools import permutations
from random import Random

from tests.web.clubs.people import standings
from tests.web.stand_in import Elements, MemoryStorage
from web.saves import backup, pads
from web.saves.merge import merge

NAMES = ("Ann", "Bob", "Cy", "Di")


def begin(tab, names=NAMES, first=0):
    fields = {f"name{seat}": name for seat, name in enumerate(names)}
    tab.act("start", fields | {"players": str(len(names)), "first": str(first)})
    return tab


def offered(tab):
    found = Elements(tab.frame.html[max(tab.frame.html.find("<dialog"), 0) :]).found
    buttons = [e for e in found if "data-action" in e and "disabled" not in e]
    return [(e["data-action"], e.get("data-value", "")) for e in buttons]


def tap(tab, *buttons):
    """Each must be on the screen. A number stands for its key. Returns how many taps it was."""
    for button in buttons:
        name, _, value = (f"number {button}" if type(button) is int else button).partition(" ")
        assert (name, value) in offered(tab)
        tab.act(name, value)
    return len(buttons)


def scores(tab, *values):
    keys = [key for value in values for key in (["minus", value] if value < 0 else [value])]
    tap(tab, "next", "ending unsaid", *keys, "confirm")


def totals(tab):
    return [int(total) for total in tab.values("data-total")]


def key(tab):
    (found,) = tab.storage.keys(pads.PADS)
    return found


def test_a_round_of_four_is_fifteen_taps_and_the_start_moves_on(open_tab):
    tab = begin(open_tab(fragment="#pad"), first=3)
    assert (tab.phase, tab.loaded) == ("pad", {"pad"})
    assert "Di starts." in tab.text
    taps = tap(
        tab, "next", "ending emptied", "ender 1", 9, 2, 3, 12, 1, 4, 0, 6, 5, 3, 2, "confirm"
    )
    assert (taps, totals(tab)) == (15, [8, 13, -2, 6])
    assert "Round 2 of 4Ann starts." in tab.text


def test_two_players_and_the_exemption(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:2])
    tap(tab, "next")
    assert "no chip and could not show" in tab.text
    tap(tab, "ending unbeaten", "ender 0", 2)
    assert tab.said[-1] == "Ann: chips left?"
    tap(tab, 2, 3, 0, 3, "confirm")
    assert totals(tab) == [4, 0]
    assert "Bob starts." in tab.text


def test_a_game_ends_on_the_podium_with_a_result_to_share(open_tab):
    tab = begin(open_tab(fragment="#pad"), ("Ann", "<b>Bob", ""))
    for each in ((4, 1, 0), (-2, 8, 0), (7, 0, -3)):
        scores(tab, *each)
    assert tab.reload().values("data-totals") == ["9 9 -3"]
    assert "podium" in tab.values("class")
    tap(tab, "sheet share", "copy result")
    assert tab.clipboard.splitlines() == [
        "SCOUT · A shared win: Ann, <b>Bob",
        "1. Ann 9 (+4 -2 +7)",
        "1. <b>Bob 9 (+1 +8 0)",
        "3. Player 3 -3 (0 0 -3)",
        "https://example.org/scout/#pad",
    ]
    assert "<b>Bob" in tab.text


def test_any_entry_can_be_corrected(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:3])
    tap(tab, "next", "ending emptied", "ender 0", 10, 2, 8, 1, 4, 5, 0, 6, "confirm")
    scores(tab, 1, 1, 1)
    tap(tab, "round 0", "cell 1 0", "more", 21, "confirm")
    assert totals(tab) == [13, 19, 0]
    tap(tab, "round 0", "ask-ending", "ending unbeaten", "ender 2")
    assert tab.said[-1] == "Ann: cards left in hand?"
    tap(tab, 3, "cell 1 3", "minus", -4, "confirm")
    assert totals(tab) == [10, -3, 6]
    tap(tab, "round 0", "cell 1 0", 8, "confirm", "names")
    begin(tab, ("Ann", "", "Cyril"), first=1)
    assert totals(tab) == [10, 6, 6]
    assert "Round 3 of 3Ann starts." in tab.text
    assert "Player 2" in tab.text


def test_an_impossible_count_is_pointed_out_and_can_be_kept(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:2])
    tap(tab, "next", "ending emptied", "ender 0", 15, 1, 9, 1, 2)
    doubt = "The cards add up to 26, but there can be 21 at most."
    assert doubt in tab.text
    assert "Keep it anyway" in tab.text
    tap(tab, "confirm")
    assert (totals(tab), doubt in tab.text) == ([16, 8], True)


def test_half_a_round_survives_a_reload_and_goes_on_in_a_second_tab(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:2])
    tap(tab, "next", "ending emptied", "ender 0", 9, 1)
    assert "Bob: cards captured?" in tab.reload().text
    second = open_tab(storage=tab.storage, fragment="#pad")
    tap(second, "next", 5)
    tab.hear(key(tab))
    tap(tab, 2, 4, "confirm")
    assert totals(tab) == [10, 3]


def test_names_are_remembered_even_when_their_pad_is_deleted(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:3])
    second, stored = open_tab(storage=tab.storage, fragment="#pad"), key(tab)
    tap(second, "next", "ending unsaid")
    tap(tab, f"ask-delete-pad {stored.removeprefix(pads.PADS)}", "accept")
    tap(second, 4)  # it has yet to hear
    assert (tab.phase, second.phase, tab.storage.keys(pads.PADS)) == ("setup", "setup", [])
    tap(tab, "sheet menu", "pad")
    assert set(NAMES[:3]) < set(tab.values("value"))
    assert "name3" not in tab.values("name")


def test_a_game_can_end_early_and_be_taken_up_again(open_tab):
    tab = begin(open_tab(fragment="#pad"))
    scores(tab, 1, 5, 2, 0)
    tap(tab, "stop")
    assert "Bob wins!" in tab.text
    tap(tab, "play-on")
    assert "Round 2 of 4" in tab.text


def test_a_pad_is_in_your_games_and_in_the_backup(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:2])
    scores(tab, 3, 5)
    scores(tab, 1, 1)
    other = open_tab()
    other.choose_file(backup.export(tab.page.context.saves))
    assert "1 game added." in other.text
    assert "Bob wins!Ann 4, Bob 6" in other.text
    tap(other, f"pad {key(other).removeprefix(pads.PADS)}")
    assert other.values("data-totals") == ["4 6"]


def test_copies_merge_in_any_order_and_keep_each_ones_changes(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:3])
    scores(tab, 1, 1, 1)
    tabs = [open_tab(storage=MemoryStorage(tab.storage.data), fragment="#pad") for _ in range(3)]
    scores(tabs[0], 10, 10, 10)
    tap(tabs[1], "round 0", "cell 0 3", 2, "cell 1 3", 2)
    tab.wait(60)
    tap(tabs[2], "round 0", "cell 1 3", 3)
    copies = [each.storage.items(pads.PADS) for each in tabs]
    for one, two, three in permutations(copies):
        merged = merge(merge(merge(one, two), three), one)
        assert merge(merged, two) == merged
        assert totals(open_tab(storage=MemoryStorage(merged), fragment="#pad")) == [12, 13, 11]


def test_a_damaged_pad_keeps_what_can_be_read(open_tab):
    changes = [
        "1 players 2",
        "1 first 7",
        "1 0.ending emptied",
        "1 0.ender 5",
        "1 0.0.hand -3",
        "x",
    ]
    stored = {pads.PADS + "a": json.dumps(dict.fromkeys(changes, 1)), pads.PADS + "b": "[["}
    tab = open_tab(storage=MemoryStorage(stored), fragment="#pad")
    tap(tab, "next")
    assert "Who showed their last card?" in tab.text
    assert tab.storage.items(pads.PADS) == stored


def test_a_club_counts_a_finished_game_once_and_takes_its_correction(open_tab):
    tab = begin(open_tab(fragment="#pad"), NAMES[:2])
    scores(tab, 3, 5)
    scores(tab, 1, 1)
    assert ("count-in-club", "") not in offered(tab)
    tab.act("club")
    tab.act("save-names", {"name": "Ann", "club": "Tuesdays"})
    bob = open_tab(fragment=tab.values("data-invitation")[0], internet=tab.internet)
    bob.act("sit", {"name": "Bob"})
    for score, winner, loser in ((3, "Bob", "Ann"), (9, "Ann", "Bob")):
        tab.act("pad", key(tab).removeprefix(pads.PADS))
        tap(tab, "round 0", "cell 0 3", score, "confirm", "count-in-club", "confirm")
        assert standings(tab, bob) == [(winner, 1, 1), (loser, 1, 0)]
    assert "entered by Ann" in bob.text


def test_random_taps_in_two_tabs_raise_nothing_and_a_reload_keeps_the_scores(open_tab):
    random, first = Random(1), open_tab(fragment="#pad")
    tabs = [first, open_tab(storage=first.storage, fragment="#pad")]
    for _ in range(500):
        tab = random.choice(tabs)
        if random.random() < 0.7:
            tab.hear(pads.PADS)
        if tab.phase != "pad":
            tab.follow("#pad")
        buttons = [each for each in offered(tab) if each != ("sheet", "menu")]
        name, value = random.choice(buttons)
        if name == "start":
            begin(tab, NAMES[: random.randint(2, 3)])
        else:
            tab.act(name, value)
    for tab in tabs:
        tab.follow("#pad")
        assert totals(tab) == totals(tab.reload())
