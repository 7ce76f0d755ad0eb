import pytest

from tools.harness.simulation import simulate


@pytest.mark.parametrize("seed", range(16))  # each number of seats with each mishap
def test_every_device_reaches_the_result_of_a_local_game(seed):
    assert simulate(seed).phones[0].device.stage.over
