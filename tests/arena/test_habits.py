from scout import Scout, ScoutAndShow, Show
from scout.arena import habits, run
from tests import positions


def test_the_figures_of_one_round():
    take = Scout("left", False, 0)
    session = positions.dealt("2/1 3/1 5/1 5/2 5/3", "4/1 4/2", "")
    # Seat 0 shows a run of two and then three 5s, of which the others scout one each.
    moves = Show(0, 2), Show(0, 2), take, ScoutAndShow(take, Show(1, 3)), take, take
    game = positions.played(session, *moves).game
    assert habits.figures(habits.count(game, 0)) == {
        "captured": 0,
        "chips": 2,
        "cards_left": 8,
        "longest_set": 3,
        "went_out": 0,
        "scout_and_show": 1,
        "scouts": 0,
        "matches": 0.5,
    }
    other = habits.figures(habits.count(game, 1))
    assert (other["captured"], other["scouts"], other["matches"]) == (2, 0.5, 1)


def test_the_tours_opponents_are_seated_by_name_and_their_styles_are_reported():
    result = run("pippo", "koko", players=3, games=3, jobs=1, one_round=True)
    pippo, koko = (each["habits"] for each in result.to_json()["standings"])
    assert pippo["scout_and_show"] == 0 < 0.8 < koko["scout_and_show"]
    assert "uses Scout & Show in 0%" in str(result)
