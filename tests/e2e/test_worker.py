"""The worker that runs the bots says why it fails, and the next request starts afresh."""

import json
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from scout.levels import LEVELS
from scout.protocol import answer_line

HAND = [[1, number] for number in range(2, 11)]


def request(bot):
    return json.dumps(
        {"ask": "flip", "bot": bot, "players": 5, "seat": 0, "first": 0, "seed": 1, "hand": HAND}
    )


@pytest.fixture
def page(new_context):
    return new_context(service_workers="block").new_page()


def start(page, url):
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-phase", "setup")


def think(page, line):
    return page.evaluate("line => scout.site.think(line)", line)


def test_it_answers_as_the_engine_does(page, url):
    start(page, url)
    for line in [*map(request, LEVELS), "not JSON", "null"]:
        assert json.loads(think(page, line)).keys() == json.loads(answer_line(line)).keys()
    for line in map(request, LEVELS):
        assert think(page, line) == answer_line(line)


def test_it_starts_with_the_first_question_and_knows_an_ipad_from_a_mac(page, url):
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    start(page, url)
    page.wait_for_timeout(500)
    assert page.workers == []
    think(page, request("easy"))
    assert [worker.evaluate("navigator.maxTouchPoints") for worker in page.workers] == [5]


def test_it_recovers_from_failed_downloads(page, host, problems):
    problems.expect("503", "fetching the script")
    files = ["worker.js", "bots.zip", "weights.zip"]
    host.faults = {file: lambda handler: handler.send_error(503) for file in files}
    start(page, host.url)
    for file in files:
        with pytest.raises(Error, match=file):
            think(page, request("hard"))
        if file == "weights.zip":
            assert "flip" in think(page, request("medium"))
        del host.faults[file]
    assert "flip" in think(page, request("hard"))


def test_it_is_replaced_when_it_hangs(page, host):
    over = Event()

    def hang(handler):
        over.wait()
        handler.close_connection = True

    host.faults["worker.js"] = hang
    page.clock.install()
    start(page, host.url)
    ask = "line => { globalThis.late = scout.site.think(line).catch(String) }"
    page.evaluate(ask, request("easy"))
    page.clock.fast_forward(600_000)  # a frozen page wakes, and each timer fires once
    assert page.evaluate("Promise.race([late, 'still waiting'])") == "still waiting"
    page.clock.run_for(31_000)
    assert "no answer in 30 seconds" in page.evaluate("late")
    host.faults.clear()
    over.set()
    assert "flip" in think(page, request("easy"))
