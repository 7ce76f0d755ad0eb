"""People and bots at a table that has no screen."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from scout import bots
from scout.table.commands import Signal
from scout.table.snapshot import Phase


async def easy_bots(question):
    choose = bots.choose_flip if question.flip else bots.choose_move
    return choose("easy", question.view, question.seed)


def act(snapshot):
    if snapshot.phase is Phase.ORIENT:
        return bots.choose_flip("easy", snapshot.view, 0)
    return bots.choose_move("easy", snapshot.view, 0) if snapshot.deciding else Signal.GO_ON


def play(table, look=lambda snapshot: None):
    """Plays to the result. `look` sees every snapshot, and may return what to do instead."""

    async def whole_game():
        running = asyncio.ensure_future(table.run(lambda: look(table.snapshot())))
        while True:
            snapshot = table.snapshot()
            instead = look(snapshot)
            if snapshot.phase is Phase.GAME_OVER:
                running.cancel()
                return snapshot
            if snapshot.phase is not Phase.WAITING:
                table.send(snapshot.command(instead or act(snapshot)))
            await asyncio.wait([running], timeout=0)
            if running.done():
                running.result()

    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop on this one
        return thread.submit(asyncio.run, whole_game()).result()
