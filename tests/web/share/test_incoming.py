"""Files and links, through whichever way in they are given."""

from urllib.parse import quote

import pytest

from scout import link, record
from scout.session import Player
from tools.harness.games import finished_game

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
