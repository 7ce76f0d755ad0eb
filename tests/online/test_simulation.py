import pytest

from tests.online.tables import dealt
from tools.harness.simulation import MISHAPS, finishes_alone, simulate


@pytest.mark.parametrize("seed", range(4 * len(MISHAPS)))  # each size of table with each mishap
def test_every_device_reaches_the_result_of_a_local_game(seed):
    assert simulate(seed).phones[0].device.stage.over


@pytest.mark.parametrize("seats", [(None, None), (None, "easy", None)])
def test_from_every_state_of_a_game_one_person_alone_gets_a_result(seats):
    game, tried = dealt(*seats), set()
    game.noise = 0.3
    while len(game.phones[0].device.stage.done) < 2:
        game.step()
        for phone in game.phones:
            stage = phone.device.stage
            # Every state in and around a deal, and some of those in the middle of a round.
            state = (
                phone,
                stage.deals,
                phone.status.game.holding_up
                if not stage.play or not stage.play.log
                else len(stage.play.log) // 8,
                bool(stage.play),
            )
            if state not in tried:
                tried.add(state)
                assert finishes_alone(phone, len(tried))
    assert len(tried) > 15
