import pytest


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
