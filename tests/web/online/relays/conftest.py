import pytest

from tests.web.online.network import Internet
from tests.web.online.relays.device import Device


@pytest.fixture
def internet(request):
    return Internet([f"relay {number}" for number in range(getattr(request, "param", 2))])


@pytest.fixture
def relays(internet):
    return list(internet.relays.values())


@pytest.fixture
def device(open_tab, internet, relays):
    """`reaches` are the places in the list of those relays that work for it."""

    def device(name, skew=0, reaches=None, channels=1):
        tab = open_tab(internet=internet, skew=skew)
        unreachable = set(relays) - {relays[at] for at in reaches} if reaches else set()
        return Device(tab, name, unreachable, channels)

    return device


@pytest.fixture
def ann(device):
    return device("ann")


@pytest.fixture
def bob(device):
    return device("bob")
