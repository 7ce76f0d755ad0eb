"""Pairing a new device with one that has many games, in Chromium, through local relays."""

import time

from tools.bench.download import Meter
from tools.harness import friends
from tools.harness.games import finished_game
from web.saves.format import Save, encode
from web.saves.games import FINISHED

GAMES = 100  # it sends a message a second, so ten times as many take ten times as long
_COUNT = "prefix => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).length"
_SIZE = """prefix => Object.entries(localStorage)
  .filter(([key]) => /^(pairing|had|mail):/.test(key.slice(prefix.length)))
  .flat().join("").length"""


def main() -> None:
    games = {f"{FINISHED}{n:012x}": encode(Save("", finished_game(4, n)), n) for n in range(GAMES)}
    with friends.world() as (person, _relays):
        old, new = person("").open(games), person("")
        meter = Meter(new)
        link = old.visit("#pair").page.get_attribute("[data-pairing]", "data-pairing") or ""
        new.visit(link[link.index("#") :]).press("confirm")
        began = time.perf_counter()
        while new.page.evaluate(_COUNT, new.prefix + FINISHED) < GAMES:
            new.page.wait_for_timeout(1000)
        print(
            f"{GAMES} finished games of four ({sum(map(len, games.values())) // 1000} KB stored) "
            f"arrive in {time.perf_counter() - began:.0f} s, as {len(meter.events)} events and "
            f"{sum(meter.events.values()) // 1000} KB at each relay. The sender stores "
            f"{old.page.evaluate(_SIZE, old.prefix) // 1000} KB more."
        )
