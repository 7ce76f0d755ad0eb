import pytest

from scout.coach.skill import Rating
from scout.review import rate
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored
from web.saves import backup, ledgers
from web.saves.ratings import LEDGER, Ratings
from web.saves.storage import Storage
from web.ui.places import Place, Route

FINISHED = finished_game(2, 1)


def history(*games):
    """A storage with a game for each (skill, assisted)."""
    memory = MemoryStorage()
    for number, (skill, assisted) in enumerate(games):
        memory.data |= stored(FINISHED._replace(assisted=assisted), f"g{number}")
        rating = Rating(skill, 0.0, 20, (0, 0, 0, 0, 0, 4) if assisted else (3, 1, 0, 0, 0, 0))
        Ratings(Storage(memory)).keep(f"g{number}", FINISHED.game.totals(), rating)
    del memory.data["current"]
    return memory


def test_the_result_rates_the_game_once_and_the_rating_survives_a_backup(open_tab):
    tab, rating = open_tab(FINISHED), rate(FINISHED.game, 0)
    tab.act("next")
    assert tab.values("data-skill") == [str(rating.skill)]
    assert f"{abs(rating.luck):.1f} points {'more' if rating.luck > 0 else 'less'}" in tab.text
    fresh = open_tab()
    fresh.act("games")
    fresh.choose_file(backup.export(tab.page.context.saves))
    assert (fresh.values("data-skill"), fresh.requests) == ([str(rating.skill)], [])


def test_your_games_ranks_the_player_once_and_by_games_without_help(open_tab):
    tab = open_tab(storage=history((40, False), (100, True), (60, False)))
    tab.act("games")
    assert tab.values("data-skill") == ["50"]
    assert "So far it looks like Juggler. Play 3 more games to find out." in tab.text
    assert "which way up to hold your hand: about 3.0 a game" in tab.text
    assert "played with help" not in tab.text


def test_someone_who_always_has_help_is_ranked_too_and_told_so(open_tab):
    tab = open_tab(storage=history((100, True)))
    tab.act("games")
    assert (tab.values("data-skill"), "played with help" in tab.text) == (["100"], True)


@pytest.mark.parametrize(("action", "key"), [("course", "build"), ("practise", "chapter:build")])
def test_the_weakest_kind_of_decision_leads_to_its_chapter_and_its_puzzles(open_tab, action, key):
    tab = open_tab(storage=history((100, True)))
    tab.act("games")
    assert "which card to scout" in tab.text
    assert f'data-action="{action}" data-value="build"' in tab.frame.html
    went = []
    tab.page.go.to = went.append
    tab.act(action, "build")
    assert went == [Place(Route.COURSE if action == "course" else Route.PUZZLE, key)]


@pytest.mark.parametrize(
    ("skill", "words"),
    [
        (19, "Your rank: Stagehand From your last 5 games. Next is Apprentice, at 20."),
        (97, "Your rank: Ringmaster From your last 5 games. There is no higher rank."),
    ],
)
def test_five_games_give_a_rank_and_the_way_to_the_next(open_tab, skill, words):
    tab = open_tab(storage=history(*[(skill, False)] * 5))
    tab.act("games")
    assert words in tab.text


@pytest.mark.parametrize(
    "damage", [None, "x", [50, 0, 0, 0, 0, 0, 0, 0, 0], [50, 9, "a"] + [0] * 6]
)
def test_a_game_without_a_sound_rating_is_rated_when_the_list_opens(open_tab, damage):
    memory = history((40, False))
    (key,) = ledgers.read(Storage(memory), LEDGER)
    ledgers.enter(Storage(memory), LEDGER, {key: damage})
    tab = open_tab(storage=memory)
    tab.act("games")
    assert tab.values("data-skill") == [str(rate(FINISHED.game, 0).skill)]
