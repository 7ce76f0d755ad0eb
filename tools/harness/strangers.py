"""Two strangers meet and play a whole game, in two browser profiles, through real relays.

`python -m tools.harness.strangers [FOLDER]` runs it, and leaves screenshots in that folder.
"""

import sys
import time
from pathlib import Path

from tools.harness import friends, hits
from tools.harness.table import TablePage

WINDOWS = ((320, 568), (568, 320), (1366, 800), (360, 640))


def look(person: TablePage, name: str, folder: Path | None) -> None:
    for width, height in WINDOWS:
        person.page.set_viewport_size({"width": width, "height": height})
        if folder:
            person.page.screenshot(path=folder / f"{name}-{width}.png")
        assert not hits.missed_buttons(person.page), (name, width)


def main(folder: Path | None) -> None:
    with friends.world() as (person, _relays):
        ann, bob = person(""), person(friends.SLOW_CLOCK)
        errors: list[object] = []
        for each in (ann, bob):
            each.page.on("pageerror", lambda error: errors.append(error.message))
            each.page.on("console", lambda said: errors.extend([said] * (said.type == "error")))
        look(ann, "home", folder)

        ann.press("find")
        ann.page.get_by_text("Nobody is free for a live game").first.wait_for()
        ann.page.click("label:has([value=slow])")
        ann.page.get_by_text("stays open for 7 days").wait_for()
        bob.press("find")
        bob.page.wait_for_selector("[data-waiting=slow]")
        bob.page.get_by_text("Nobody is free for a live game").first.wait_for()
        look(bob, "nobody", folder)
        print("The weekly hour:", bob.page.inner_text("#weekly-hour time"))
        ann.press("stop")
        bob.page.wait_for_selector("[data-waiting=slow]", state="detached")

        bob.press("play-bot")
        bob.until("orient")
        ann.press("find")
        ann.page.get_by_text("They have been told").wait_for()
        look(ann, "calling", folder)
        bob.page.click("header .pill[data-action=open-table]")
        since = time.monotonic()
        bob.page.wait_for_selector("#this-table")
        ann.until("orient")
        print(f"Dealt {time.monotonic() - since:.1f} s after the call was answered")

        friends.play([ann, bob])
        print("Totals on the two pages:", totals := friends.totals([ann, bob]))
        look(ann, "result", folder)
        assert len(totals) == 1
        assert not errors, errors


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
