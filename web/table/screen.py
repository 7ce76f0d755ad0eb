"""The table screen. It draws snapshots and sends commands, and knows no hand but the one shown."""

import asyncio
from typing import Any, assert_never

from htpy import Node

from scout.rules.moves import Decision
from scout.table.commands import Signal
from scout.table.snapshot import Phase
from web.table import actions as do
from web.table import narration, prompts
from web.table.adviser import Adviser
from web.table.gestures import Gesture
from web.table.mode import TableMode
from web.table.scene import Scene
from web.table.selection import Selection
from web.table.views import controls, handover, orient, results, sheets, table
from web.ui.actions import Part
from web.ui.context import Context
from web.ui.places import Place
from web.ui.screen import Leaflet, Screen
from web.words import advice, position
from web.words.names import name
from web.words.text import _
from web.words.warnings import warnings

LOG_MOVES = 100
SETTLING_SECONDS = 0.6


class TableScreen(Screen[do.TableAction | Gesture]):
    def __init__(self, context: Context, mode: TableMode[Any]) -> None:
        self._context, self.mode = context, mode
        self._adviser = Adviser(mode)
        self._snapshot = mode.table.snapshot()
        self._selection = Selection()
        self._hint: Decision | None = None
        self._objected = False
        self._settling = False

    @property
    def phase(self) -> str:
        return self.mode.phase(self._snapshot)

    @property
    def moment(self) -> str:
        view = self._snapshot.view
        return f"{self._snapshot.phase} {view.seat} {view.round} {len(view.log)}"

    def place(self) -> Place:
        return self.mode.place()

    def title(self) -> str:
        return self.mode.title(self._snapshot)

    def situation(self) -> str:
        snapshot = self._snapshot
        alerts = self._warnings() if snapshot.phase is Phase.TURN else ()
        words = [narration.situation(snapshot), *alerts, self.mode.lesson(snapshot)]
        return " ".join(filter(None, words))

    def header(self) -> Node:
        return [self.mode.header(), controls.header(self.mode.scored)]

    def notices(self) -> Node:
        return self.mode.notices()

    def parts(self) -> tuple[Part[Any], ...]:
        return self.mode, self

    def start(self) -> None:
        self._context.spawn(lambda: self.mode.table.run(self._changed_by_itself))
        self._adviser.prepare(self._snapshot)
        self.mode.start()

    def storage_changed(self) -> None:
        self.mode.storage_changed()
        self._refresh(unasked=True)

    def draw(self) -> Node:
        return [self._main(self._scene()), self.mode.extras(self._snapshot)]

    def ahead(self) -> Node:
        if self._snapshot.phase is not Phase.ORIENT:
            return None
        first = (self._snapshot.view.first,)
        waiting = self._snapshot._replace(phase=Phase.WAITING, oriented=True, awaited=first)
        return table.screen(self._scene()._replace(snapshot=waiting))

    def apply(self, action: do.TableAction | Gesture) -> None:
        snapshot, pace, go = self._snapshot, self.mode.pace, self._context.go
        match action:
            case do.Keep() | do.Flip():
                self._decide(isinstance(action, do.Flip))
            case do.Confirm():
                move = self._selection.move()
                if move and prompts.prompt(snapshot.view, self._selection).legal:
                    self._decide(move)
            case do.Next():
                self._send(Signal.GO_ON)
            case do.Undo():
                if self._send(Signal.UNDO):
                    self._context.browser.announce(_("Move taken back.") + " " + self.situation())
            case do.Hint():
                if snapshot.can_hint:
                    self._adviser.ask(snapshot, self._show_hint)
            case do.Skip():
                pace.skip()
            case do.Pause():
                pace.toggle()
            case do.Step():
                pace.step()
            case do.Review():
                if place := self.mode.review(snapshot):
                    go.to(place)
            case do.ReadOut():
                whole = (
                    self.situation()
                    if snapshot.view.public.ending
                    else " ".join([position.everything(snapshot), *self._warnings()])
                )
                self._context.browser.announce(whole)
            case do.ShowScores():
                go.sheet = Leaflet(_("Scores"), lambda: sheets.score_sheet(self._scene()))
            case do.ShowTracker():
                go.sheet = Leaflet(_("Out of play"), lambda: sheets.tracker(self._snapshot.view))
            case do.ShowSeat(seat):
                title = name(snapshot.seating, seat)
                go.sheet = Leaflet(title, lambda: sheets.seat(self._snapshot, seat))
            case do.ShowLog() | do.ShowEarlier():
                most = action.moves if isinstance(action, do.ShowEarlier) else LOG_MOVES
                go.sheet = Leaflet(_("Moves"), lambda: sheets.log(self._snapshot, most))
            case _:
                self._select(action)

    def _main(self, scene: Scene) -> Node:
        snapshot = scene.snapshot
        match snapshot.phase:
            case Phase.ORIENT:
                return orient.screen(scene)
            case Phase.TURN | Phase.WAITING:
                return table.screen(scene)
            case Phase.HANDOVER:
                return handover.screen(scene)
            case Phase.ROUND_OVER:
                return results.round_over(scene)
            case Phase.GAME_OVER:
                mode = self.mode
                return results.game_over(scene, mode.remarks(snapshot), mode.offers(snapshot))
            case _:
                assert_never(snapshot.phase)

    def _scene(self) -> Scene:
        snapshot, mode = self._snapshot, self.mode
        watching = all(player.level for player in snapshot.seating.players)
        return Scene(
            snapshot=snapshot,
            selection=self._selection,
            hint=self._hint,
            note=self._note(),
            lesson=mode.lesson(snapshot),
            tools=mode.tools(snapshot),
            controls=mode.controls(snapshot),
            warnings=self._warnings(),
            presence=mode.presence(),
            scored=mode.scored,
            settling=self._settling,
            reviewable=bool(snapshot.scores and mode.review(snapshot)),
            paused=mode.pace.paused if watching else None,
            tracker=self._context.settings.tracker,
            room=self._context.room,
        )

    def _warnings(self) -> tuple[str, ...]:
        snapshot = self._snapshot
        wanted = snapshot.oriented and not self.mode.unwarned
        return warnings(snapshot.seating, snapshot.view) if wanted else ()

    def _note(self) -> str:
        """Worded when it is drawn, so that it follows a change of language."""
        if self._hint is not None:
            return advice.reason(self._snapshot.view, self._hint)
        if self._adviser.thinking(self._snapshot):
            return _("Thinking…")
        return self.mode.objection() if self._objected else ""

    def _select(self, gesture: Gesture) -> None:
        view = self._snapshot.view
        if self._snapshot.phase is not Phase.TURN:
            self.mode.pace.skip()
            return
        self._selection = self._selection.after(view, gesture)
        self._hint, self._objected = None, False
        self._context.browser.announce(prompts.spoken(view, self._selection))

    def _show_hint(self, best: Decision) -> None:
        view = self._snapshot.view
        self.mode.table.send(self._snapshot.command(Signal.HINT_SEEN))
        self._snapshot = self.mode.table.snapshot()
        if self._snapshot.view != view or not self._snapshot.can_hint:  # it moved on elsewhere
            self._selection = Selection()
            return
        self._hint, words = best, ""
        if not isinstance(best, bool):
            self._selection = Selection.of(best)
            words = f"{prompts.prompt(view, self._selection).button}. "
        self._context.browser.announce(words + self._note())

    def _decide(self, decision: Decision) -> None:
        if not self._send(decision) and self._snapshot.deciding:
            self._selection, self._hint, self._objected = Selection(), None, True
            self._context.browser.announce(self._note())

    def _send(self, act: Decision | Signal) -> bool:
        """Whether the table took it."""
        before = self._snapshot
        self.mode.table.send(before.command(act))
        self._refresh(unasked=False)
        return self._snapshot.number != before.number

    def _changed_by_itself(self) -> None:
        self._refresh(unasked=True)
        self._context.redraw()

    def _refresh(self, unasked: bool) -> None:
        before, now = self._snapshot, self.mode.table.snapshot()
        self._snapshot = now
        if now.number == before.number:
            return
        self._selection, self._hint, self._objected = Selection(), None, False
        narration.report(self._context, before, now, self.situation())
        self._adviser.prepare(now)
        self.mode.changed(now)
        if (
            unasked
            and now.phase in (Phase.HANDOVER, Phase.ROUND_OVER)
            and now.phase != before.phase
        ):
            self._settling = True
            self._context.spawn(self._settle)

    async def _settle(self) -> None:
        try:
            await asyncio.sleep(SETTLING_SECONDS)
        finally:
            self._settling = False
        self._context.redraw()
