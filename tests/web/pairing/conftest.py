import pytest

from tests.web.pairing.owner import Owner


@pytest.fixture
def me(visit):
    return Owner(visit)
