"""Files and links, through whichever way in they are given."""

from urllib.parse import quote

import pytest

from scout import link, record
from scout.puzzles import collection
from scout.session import Player
from tools.harness.games import finished_game
from web.share.sheet import unplayed

FINISHED = finished_game(2, 1)._replace(players=(Player("Zoë"), Player("", "easy")))
RECORD, PACKED = record.write(FINISHED), link.pack(FINISHED)


@pytest.fixture
def backup(open_tab):
    tab = open_tab(FINISHED)
    tab.act("export")
    return next(iter(tab.downloads.values()))


@pytest.mark.parametrize("way", ["paste", "choose_file"])
def test_a_record_a_link_and_a_backup_each_work_pasted_or_as_a_file(open_tab, backup, way):
    for text in (RECORD, f"https://example.org/#game={PACKED}"):
        tab = open_tab()
        getattr(tab, way)(text)
        assert (tab.phase, tab.session) == ("review", FINISHED)
    for text in (
        backup,
        f"\ufeffMy games\r\n\r\n{backup}\nSent from my phone".replace("\n ", "\r\n "),
    ):
        tab = open_tab()
        getattr(tab, way)(text)
        assert (tab.phase, "1 game added." in tab.text) == ("games", True)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_encoding_is_refused_as_not_utf8(open_tab, encoding):
    tab = open_tab()
    tab.act("open-file", RECORD.encode(encoding))
    assert (tab.phase, "not UTF-8" in tab.text) == ("setup", True)


@pytest.mark.parametrize(
    "fragment", [f"#game%3D{PACKED}", "#" + quote(f"game={PACKED[:70]}\n{PACKED[70:]}")]
)
def test_a_link_that_an_app_has_rewritten_opens(open_tab, fragment):
    assert open_tab(fragment=fragment).session == FINISHED


def test_a_fragment_that_is_not_ours_is_passed_over_and_a_cut_link_is_explained(open_tab):
    assert "link" not in open_tab(fragment="#top").text
    assert "damaged or cut short" in open_tab(fragment=f"#game={PACKED[:-30]}").text


@pytest.mark.parametrize(
    "chat", ["\nGG", "GG", " gg", "\r\nB0b: 2-1", "\n10/10", "\nBEN_2\nface", "\n:-} {wow}", "\n👏"]
)
def test_whatever_comes_in_may_have_the_next_chat_line_after_it(open_tab, backup, chat):
    puzzle = next(iter(collection.labels()))
    for text, words in {
        "SCOUT · Daily deal no. 2\n🥇🥈\nhttps://example.org/#daily=2027-01-02": "Which way up?",
        f"https://example.org/#puzzle={puzzle}": "Find the best move",
        "https://example.org/#puzzle=daily": "Daily puzzle",
        f"https://example.org/#deal={link.pack(unplayed(FINISHED))}": "A deal to try",
        f"https://example.org/#challenge={PACKED}": "A challenge",
        f"https://example.org/#game={PACKED}": "Review",
        RECORD: "Review",
        backup: "1 game added.",
    }.items():
        tab = open_tab()
        tab.broken = "the coach has no part in this"
        tab.paste("{Ann} look\n" + text + chat)
        assert words in tab.text, text
