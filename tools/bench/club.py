"""How soon a club of 20 with 200 games opens, in Chromium, through relays on this machine."""

import json
from statistics import median

from scout.clubs import links
from scout.online import invitation
from scout.online.invitation import Invitation
from tools.harness import friends
from tools.harness.simulated_club import SimulatedClub
from tools.harness.table import TablePage
from web.online.relays.events import STORED
from web.saves import clubs

MEMBERS, GAMES, RUNS = 20, 200, 5
PUBLIC_KEY = "(key) => scout.site.scripts.online.publicKey(key)"
PUBLISH = """async ([relays, cipherKey, letters]) => {
  const events = letters.map(([key, template, text]) =>
    new scout.site.scripts.online.Keys(key, cipherKey).sign(template, text));
  for (const url of relays) {
    const socket = new WebSocket(url);
    await new Promise((resolve) => (socket.onopen = resolve));
    for (const event of events) {
      socket.send(`["EVENT",${event}]`);
      await new Promise((resolve) => (socket.onmessage = resolve));
    }
    socket.close();
  }
}"""
# Until the standings have every game in them.
SEATS_COUNTED = """(seats) => [...document.querySelectorAll("[data-standing]")]
  .reduce((sum, row) => sum + Number(row.dataset.standing.split(" ")[2]), 0) == seats"""
STORED_SIZE = """() => Object.entries(localStorage).filter(([key]) => /mail:|club:/.test(key))
  .reduce((sum, [key, value]) => sum + key.length + value.length, 0)"""


def publish(person: TablePage, relays: list[str]) -> tuple[Invitation, str, int]:
    """A club's link, its founder's key, and how many seats its games have."""
    now = int(person.page.evaluate("Date.now() / 1000"))
    world = SimulatedClub(0, lambda key: str(person.page.evaluate(PUBLIC_KEY, key)), now - GAMES, 1)
    for number in range(1, MEMBERS):
        world.arrive(f"Member {number}")
    world.settle()
    for _ in range(GAMES):
        world.play(world.random.sample(world.members, world.random.randint(2, 5)))
    world.settle()
    link, keys = world.founder.club.link, {m.keys.public: m.keys.private for m in world.members}
    template = {"kind": STORED, "tags": [["t", link.tag]]}
    letters = [
        [keys[message.author], json.dumps(template | {"created_at": now - number}), message.text]
        for number, (_link, message) in enumerate(world.founder.stored)
    ]
    person.page.evaluate(PUBLISH, [relays, link.cipher_key, letters])
    return link, world.founder.keys.private, sum(len(result.seats) for result in world.played)


def timed(person: TablePage, seats: int, reload: bool) -> tuple[float, float]:
    """Seconds by the clock, and of the main thread's CPU, from the tap to the standings."""
    page, session = person.page, person.page.context.new_cdp_session(person.page)

    def clocks() -> tuple[float, float]:
        found = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        return found["Timestamp"], found["ThreadTime"]

    if reload:
        # The club starts to load as the first screen is drawn, so hold that back until the tap.
        held = page.evaluate("Object.entries(localStorage).find(([key]) => /club:/.test(key))")
        page.evaluate("([key]) => localStorage.removeItem(key)", held)
        page.goto("about:blank")
        person.visit().until("setup")
        page.wait_for_timeout(2000)
        page.evaluate(RESTORE, held)
    page.wait_for_selector("[data-action=club][data-value]")
    session.send("Performance.enable")
    before = clocks()
    page.evaluate("document.querySelector('[data-action=club]').click()")
    page.wait_for_function(SEATS_COUNTED, arg=seats, polling=10)
    after = clocks()
    page.wait_for_timeout(1000)
    person.press("back")
    return after[0] - before[0], after[1] - before[1]


RESTORE = """([key, value]) => {
  localStorage.setItem(key, value);
  dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
}"""


def main() -> None:
    with friends.world() as (new_person, relays):
        publisher = new_person("")
        publisher.press("club")
        publisher.until("club")
        link, key, seats = publish(publisher, [relay.url for relay in relays])
        publisher.page.context.close()
        person = new_person("")
        membership = clubs.Membership(links.club_id(link), invitation.pack(link, key), "Club")
        name = person.page.evaluate("scout.site.prefix") + clubs.CLUBS + membership.id
        person.page.evaluate(RESTORE, [name, clubs.write(membership)])
        times = {
            "from the relays, on a new device": [timed(person, seats, reload=False)],
            "from storage, in a new page": [timed(person, seats, True) for _ in range(RUNS)],
            "again, in the same page": [timed(person, seats, False) for _ in range(RUNS)],
        }
        print(f"A club of {MEMBERS} with {GAMES} games opens:")
        for label, runs in times.items():
            clock, cpu = map(median, zip(*runs, strict=True))
            print(f"  {label}: {clock:.2f} s, with {cpu:.2f} s of CPU")
        print(f"It takes {person.page.evaluate(STORED_SIZE):,} characters of storage.")
