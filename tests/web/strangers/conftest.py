import pytest

from tests.web.online.network import Internet


@pytest.fixture
def internet():
    return Internet()


@pytest.fixture
def visit(open_tab, internet):
    return lambda storage=None, skew=0, fragment="": open_tab(
        None, storage, fragment, internet, skew
    )


@pytest.fixture
def seek(visit):
    """Somebody who has tapped, a few seconds ago."""

    def seek(pace="live", tab=None):
        tab = tab or visit()
        tab.act("find")
        if pace == "slow":
            tab.act("pace", {"pace": "slow"})
        tab.wait(5)
        return tab

    return seek
