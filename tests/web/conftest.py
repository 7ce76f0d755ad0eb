import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.clock import Clock
from tests.web.online.network import Internet
from tests.web.stand_in import MemoryStorage, Tab
from tools.harness.table import stored
from web.saves import settings
from web.words import text


class Loop:
    """An event loop on a thread of its own, since Playwright may be running one on this thread."""

    def __init__(self, thread, clock):
        self.thread, self.loop = thread, clock.event_loop()
        self.errors = []
        self.loop.set_exception_handler(lambda _loop, error: self.errors.append(error))

    def run_until_complete(self, work):
        return self.thread.submit(self.loop.run_until_complete, work).result()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("time.time", clock.time)
    monkeypatch.setattr("time.monotonic", clock.monotonic)
    return clock


@pytest.fixture
def open_tab(monkeypatch, clock):
    """Opens the app on a saved session or on a storage. Bots do not pause between moves."""
    random.seed(1)
    for speed in settings.SECONDS_A_MOVE:
        monkeypatch.setitem(settings.SECONDS_A_MOVE, speed, 0)

    monkeypatch.setattr("web.table.screen.SETTLING_SECONDS", 0)
    monkeypatch.setattr("scout.coach.weighing.GUESSES", 1)  # its accuracy is not under test here

    async def stop_all():
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0)

    with ThreadPoolExecutor(1) as thread:
        loop, tabs = Loop(thread, clock), []  # held, or a tab's waiting tasks would be collected

        def open_tab(session=None, storage=None, fragment="", internet=None, skew=0):
            storage = storage or MemoryStorage(session and stored(session))
            tabs.append(Tab(loop, storage, fragment, internet, skew))
            return tabs[-1]

        yield open_tab
        loop.run_until_complete(stop_all())
        loop.loop.close()
    text.use("en", None)
    assert loop.errors == []


@pytest.fixture
def internet():
    return Internet()


@pytest.fixture
def visit(open_tab, internet):
    return lambda fragment="", storage=None: open_tab(None, storage, fragment, internet)
