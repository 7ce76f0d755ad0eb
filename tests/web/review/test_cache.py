"""Verdicts outlive a reload, and never stand in the way of anything else."""

import pytest

from tests import positions
from tests.web.stand_in import MemoryStorage, Tab
from web.platform import cache
from web.review.analysis import round_analysis
from web.saves import backup, reserve
from web.saves.storage import Health, Storage
from web.ui import skill


def forget():
    """All that a real reload takes with it."""
    round_analysis.cache_clear()
    skill._known.cache_clear()


def reloaded(tab):
    forget()
    tab.requests.clear()
    return tab.reload()


@pytest.fixture
def review(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.follow_hints(until="round-over")
    forget()
    tab.act("review")
    return tab


def test_a_reload_finds_the_same_place_and_verdicts_with_no_thinking(review):
    for action in [("overview",), ("decision", "0 3")]:
        review.act(*action)
        before = review.frame.html
        assert review.values("data-loss")
        assert (reloaded(review).frame.html, review.requests) == (before, [])
    assert cache.KEY not in backup.contents(review.page.context.saves.storage)


def test_another_version_and_damage_each_make_it_think_again(review, monkeypatch):
    before, data = review.frame.html, review.storage.data
    data[cache.KEY] = data[cache.KEY].replace('"loss": 0.0', '"loss": 9.0')
    assert reloaded(review).frame.html == before
    asked = len(review.requests)
    monkeypatch.setattr(Tab, "version", "2")
    assert len(reloaded(review).requests) == asked > 0
    assert data[cache.KEY].count("\n") == asked


def test_the_oldest_answers_make_way(open_tab, monkeypatch):
    monkeypatch.setattr(cache, "MOST", 100)
    tab = open_tab()
    for number in range(10):
        cache.keep(tab, f"question {number}", f"answer {number}")
    recalled = [cache.recall(tab, f"question {number}") for number in range(10)]
    assert recalled == [None] * 7 + ["answer 7", "answer 8", "answer 9"]
    assert len(tab.storage.data[cache.KEY].partition("\n")[2]) <= 100


@pytest.mark.parametrize(
    "write",
    [
        lambda storage: storage.set("game:a", "x" * 900),
        lambda storage: storage.set("mail:a", "x" * 900),
        lambda storage: storage.change_all({"game:a": "x" * 900}),
    ],
)
def test_it_goes_before_anything_else_is_short_of_room(write):
    local = MemoryStorage({cache.KEY: "x" * 1000})
    storage = Storage(local)
    local.fill()
    write(storage)
    assert (cache.KEY in local.data, storage.health) == (False, Health.SOUND)
    assert list(local.kept.values()) == ["x" * 900]


def test_it_gives_way_to_the_reserve():
    local = MemoryStorage({cache.KEY: "x" * 1000})
    local.room = reserve.FULL * reserve.BLOCK
    assert Storage(local).health is Health.SOUND


def test_a_full_storage_is_left_as_it_is(review):
    del review.storage.data[cache.KEY]
    review.storage.fill()
    before = dict(review.storage.data)
    assert reloaded(review).values("data-loss")
    assert (review.storage.data, review.page.context.saves.storage.health) == (before, Health.SOUND)
