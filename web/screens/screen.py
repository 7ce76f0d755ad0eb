"""What all screens have in common."""

import asyncio
from collections.abc import Awaitable, Callable

from htpy import Node

from web.context import Context
from web.host import HostError
from web.text import _, isolate


class Screen:
    """A method `on_x(value)` handles the page's `data-action="x"`; the page is then redrawn."""

    def __init__(self, context: Context, origin: "Screen | None" = None) -> None:
        self.context = context
        self.origin = origin  # where Back leads
        self.failure = ""  # why the bots' worker did not answer
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def phase(self) -> str:
        raise NotImplementedError

    @property
    def moment(self) -> str:
        return self.phase

    def title(self) -> str:
        raise NotImplementedError

    def situation(self) -> str:
        """What a screen reader says on arriving here."""
        return self.title()

    def draw(self) -> Node:
        raise NotImplementedError

    def start(self) -> None:
        """Begin whatever this screen does by itself."""

    def storage_changed(self) -> None:
        """The stored games are no longer as this screen last read them."""

    def stop(self) -> None:
        """Cancelling is what keeps a late answer out of a position that it was not meant for."""
        for task in self._tasks:
            task.cancel()
        self.failure = ""

    def on_retry(self, _value: str) -> None:
        self.stop()
        self.start()

    def spawn(self, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.ensure_future(self._reporting(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _reporting(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except HostError as error:
            self.failure = _("The bots could not think: {cause}").format(cause=isolate(str(error)))
            self.context.host.announce(self.failure)
            self.context.redraw()
