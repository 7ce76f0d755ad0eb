import pytest


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    """The accuracy of a reason is not under test here."""
    monkeypatch.setattr("scout.coach.comparison.GUESSES", 6)
