"""Friends in separate browser profiles, through real relays on this machine."""

import json
import re

import pytest
from playwright.sync_api import expect

from scout.online import invitation
from tests.released.test_online_table import RELEASED
from tools.harness import friends
from tools.harness.table import TablePage

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SKIP_20_SECONDS = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 20_000;
}"""
# Gives each event straight to the page's own socket, as a relay that checks nothing would.
KEEP_SOCKETS = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const [verb, id, filter] = JSON.parse(text);
    if (verb === "REQ" && filter["#t"] && !filter.until) window.feed = (event) =>
      this.onmessage({ data: JSON.stringify(["EVENT", id, event]) });
    send.call(this, text);
  };
}"""
SIGN = """([key, tableKey, tag, text]) => JSON.parse(
  new scout.site.scripts.online.Keys(key, tableKey)
    .sign(JSON.stringify({ kind: 8264, created_at: 1, tags: [["t", tag]] }), text))"""


@pytest.fixture
def relays(site, problems):
    problems.expect("WebSocket connection to 'ws://127.0.0.1:")
    started = [relay.start() for relay in friends.relays_of(site)]
    yield started
    for relay in started:
        relay.stop()


def frames(person):
    """All that this person's page sends to any relay from now on."""
    sent = []
    person.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    return sent


def to_move(*people):
    while not any(person.phase == "turn" for person in people):
        for person in people:
            if person.phase == "orient":
                person.press("keep")
    return sorted(people, key=lambda person: person.phase != "turn")


def test_a_whole_game_outlasts_its_relays_a_reload_and_a_wrong_clock(sit, relays, host):
    ann = sit(speed="fast")
    sent = frames(ann)
    ann.page.reload()
    ann.until("setup")
    assert not sent
    assert not [path for path in host.requests if "online" in path]

    fragment, bob = friends.invite(ann), sit(speed="fast")
    bob.page.add_init_script(friends.SLOW_CLOCK)
    bob.page.goto("about:blank")
    friends.sit(bob, fragment, "<i>Bartholomew")
    expect(ann.page.locator(".guests")).to_contain_text("<i>Bartholomew")
    ann.page.fill("input[name=name]", "Annabelle")
    ann.page.select_option("#length", "one")  # a club's game, in its own test, has two deals
    ann.press("start")
    mover, other = to_move(ann, bob)

    other.page.evaluate(HIDE, True)
    for relay in relays:
        relay.stop()
    while mover.phase == "turn":
        friends.act(mover)
    expect(mover.page.locator(".link-state")).to_have_text("No connection")
    mover.page.reload()
    mover.until("waiting")
    relays[1].start()  # empty, and the other stays down
    expect(other.page).to_have_title(re.compile("Your turn"))
    expect(mover.page.locator(".link-state")).to_have_text("Sent")
    other.page.evaluate(HIDE, False)
    expect(other.page).not_to_have_title(re.compile("Your turn"))

    friends.play([ann, bob])
    assert len(friends.totals([ann, bob])) == 1
    bob.press("review")
    expect(bob.page.locator("[data-loss]").first).to_be_attached()

    # A relay learns no name, card or move: all that it can read is keys, times and a tag.
    table, _ = invitation.unpack(fragment.removeprefix("#table="))
    events = [json.loads(frame)[1] for frame in sent if frame.startswith('["EVENT"')]
    assert events
    for event in events:
        assert re.fullmatch(r"A[A-Za-z0-9+/]+=*", event["content"])  # as NIP-44 writes it
        assert len(event["content"]) <= 4096
        assert [name for name, _value in event["tags"]] == ["t", "expiration"]
        assert len(json.dumps(event)) < 8192
    for secret in ("Annabelle", "Bartholomew", "show ", table.secret, table.cipher_key):
        assert secret not in "".join(sent)


def test_only_a_seat_s_own_key_speaks_for_it(sit, relays):
    ann, bob = sit(speed="fast"), sit(speed="fast")
    ann.page.evaluate(KEEP_SOCKETS)
    friends.start(ann, [bob], bots=1)
    friends.play([ann, bob], moves=3)
    bob.press("sheet", "table")
    bob.press("sheet", "seat")
    link = bob.page.input_value("dialog input")
    table, key = invitation.unpack(link.partition("#table=")[2])

    def signed(key, text, table_key=table.cipher_key):
        return bob.page.evaluate(SIGN, [key, table_key, table.tag, f"SCOUT table 1\n{text}"])

    def has_left(*events):
        for event in events:
            ann.page.evaluate("(event) => feed(event)", event)
        return ann.page.get_by_text("has left").count() + ann.page.get_by_text("Hard").count()

    ann.press("sheet", "table")
    genuine, forged = signed(key, "leave|"), signed("1" * 64, "leave|")
    assert not has_left(
        forged | {"pubkey": genuine["pubkey"]},
        genuine | {"sig": forged["sig"]},
        genuine | {"content": forged["content"]},
        *[genuine | {name: value} for name in ("content", "sig", "id") for value in (None, 7, [])],
        signed(key, "leave|", table_key="2" * 64),
        signed(key, "leave|\n" * 2000 + "leave|"),
    )
    assert has_left(genuine)


def test_a_table_of_0_2_0_is_played_to_its_end_though_the_relays_have_forgotten_it(
    new_context, url, relays
):
    people = []
    for person in RELEASED["people"]:
        page = new_context(service_workers="block").new_page()
        people.append(TablePage(page, url).open(person["storage"], speed="fast"))
        people[-1].until(person["phase"])
        assert people[-1].cards("hand") == person["hand"]
    friends.play(people)
    assert len(friends.totals(people)) == 1


def test_a_bot_takes_over_when_the_time_is_up_and_gives_the_seat_back(sit, relays):
    ann, bob = sit(speed="fast"), sit(speed="fast")
    friends.start(ann, [bob])
    friends.play([ann, bob], moves=1)
    absent, stays = to_move(ann, bob)
    absent.page.evaluate(HIDE, True)
    expect(stays.page.locator(".seat[data-presence=away]")).to_be_visible()
    assert not stays.button("replace").count()
    while not stays.button("replace").count():
        stays.page.evaluate(SKIP_20_SECONDS)
        stays.page.wait_for_timeout(1100)
    stays.press("replace")
    expect(stays.page.locator(".notices")).to_contain_text("A bot has taken over")
    absent.page.evaluate(HIDE, False)
    expect(absent.page.locator(".notices")).to_contain_text("The seat is yours")
    expect(stays.page.locator(".seat[data-presence=here]")).to_be_visible()
