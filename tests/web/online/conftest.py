import pytest

from tests.web.online.network import Internet


@pytest.fixture
def internet():
    return Internet()


@pytest.fixture
def visit(open_tab, internet):
    return lambda fragment="", storage=None: open_tab(None, storage, fragment, internet)


@pytest.fixture
def host(visit):
    tab = visit()
    tab.act("lineup", {"name0": "Ann"})
    tab.act("invite")
    return tab


@pytest.fixture
def join(visit, host):
    (link,) = host.values("data-invitation")

    def join(name):
        tab = visit(link)
        tab.act("sit", {"name": name})
        return tab

    join.link = link
    return join


@pytest.fixture
def pair(host, join):
    guest = join("Bob")
    host.act("start")
    return host, guest
