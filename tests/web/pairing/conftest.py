import pytest

from tests.web.online.conftest import internet, visit  # noqa: F401
from tests.web.pairing.owner import Owner


@pytest.fixture
def me(visit):  # noqa: F811
    return Owner(visit)
