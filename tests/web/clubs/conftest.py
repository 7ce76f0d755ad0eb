import pytest


@pytest.fixture
def ann(visit):
    tab = visit()
    tab.act("club")
    tab.act("save-names", {"name": "Ann", "club": "Tuesdays"})
    return tab


@pytest.fixture
def join(visit, ann):
    (first_link,) = ann.values("data-invitation")

    def join(name, link=first_link):
        tab = visit(link)
        tab.act("sit", {"name": name})
        return tab

    join.link = first_link
    return join
