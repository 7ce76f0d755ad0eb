"""An online game, at the table screen."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

import htpy as h
from htpy import Node

from scout.online import record
from scout.online.standing import Standing
from scout.online.statements import Kind
from scout.table.commands import Command
from scout.table.snapshot import Phase, Snapshot
from web.online import parts, sheets, words
from web.online.parts import ShowTable
from web.online.relays.channel import Connection
from web.online.sheets import AskVote
from web.online.sitting import Sitting
from web.online.tables import MAX_TABLES, OnlineTables, TooManyTablesError
from web.online.watch import give_way, make_current, place_of
from web.share.sheet import ShareSheet
from web.table.mode import TableMode
from web.ui.actions import Action
from web.ui.anywhere import GoHome, Update
from web.ui.parts import button, icon_button, labelled, remembered
from web.ui.places import Place, Route
from web.ui.skill import SkillNote
from web.words.names import name
from web.words.text import _


class ShowReactions(Action, hook="sheet react"): ...


class Rematch(Action, hook="rematch"): ...


class Share(Action, hook="share"): ...


GameAction = ShowTable | ShowReactions | AskVote | Rematch | Share


@remembered
def _tools(status: Connection, said: str) -> Node:
    return [
        icon_button("smile", _("React"), ShowReactions(), disabled=not status.connected),
        h.small(class_=["link-state", {"trouble": bool(words.trouble(status))}])[said],
    ]


class _WhilePlaying:
    """The table as its screen has it, which gives way once the player has no seat there."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._last = sitting.snapshot()

    def snapshot(self) -> Snapshot:
        if self._sitting.standing is Standing.PLAYING:
            self._last = self._sitting.snapshot()
        return self._last

    def send(self, command: Command) -> None:
        self._sitting.send(command)

    async def run(self, changed: Callable[[], None]) -> None:
        sitting = self._sitting

        def follow() -> None:
            if sitting.closed or sitting.standing is not Standing.PLAYING:
                give_way(sitting)
                sitting.context.redraw()
            else:
                changed()

        await sitting.run(follow)


class OnlineGame(TableMode[GameAction]):
    def __init__(self, club: OnlineTables, sitting: Sitting) -> None:
        super().__init__(sitting.context, _WhilePlaying(sitting), sitting.pace)
        self._club, self._sitting, self._device = club, sitting, sitting.device
        self._seen = sitting.device.stage
        self._skill: SkillNote | None = None
        self._phase = self.table.snapshot().phase

    def place(self) -> Place:
        return place_of(self._sitting)

    def review(self, snapshot: Snapshot) -> Place | None:
        """Only afterwards: there is no help during the game."""
        filed = self._device.stage.over and self.context.saves.text(self._sitting.id)
        return Place(Route.REVIEW, self._sitting.id, str(snapshot.rounds - 1)) if filed else None

    def header(self) -> Node:
        return parts.table_button()

    def tools(self, snapshot: Snapshot) -> Node:
        status = self._sitting.status
        return _tools(status, words.connection(status) or self._all_is_well(snapshot))

    def extras(self, snapshot: Snapshot) -> Node:
        status = self._sitting.status
        ended = snapshot.phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
        too_long = _("This game has too many moves to go on.")
        reactions = [
            h.p(id=f"reaction-{seat}", class_=f"reaction s{seat}")[
                h.b[reaction], h.bdi[name(snapshot.seating, seat)]
            ]
            for seat, reaction in self._sitting.reactions.items()
        ]
        return h.div(".table-news", id="table-news", data_sent=status.sent, aria_live="polite")[
            self._device.outdated
            and h.div(".notice")[h.p[_(words.NEWER)], button(_("Update"), Update())],
            self._sitting.table.exhausted and h.div(".notice")[h.p[too_long]],
            ended and bool(words.trouble(status)) and h.p(".reaction")[words.connection(status)],
            self._votes(snapshot),
            reactions,
        ]

    def remarks(self, snapshot: Snapshot) -> Node:
        history, stage, seating = self._device.history, self._device.stage, snapshot.seating
        asked = history.authors(Kind.REMATCH)
        keen = [seat for seat, key in enumerate(stage.keys) if key in asked and seat != seating.you]
        rematch = _("Up for a rematch: {names}").format(names=words.names(seating, keen))
        shut = record.unopened(history)
        guessed = _("Not opened yet, so the review guesses their last cards: {names}")
        return [
            bool(keen) and h.p(".message.advice")[rematch],
            self._skill.draw(seating, [snapshot.view.seat]) if self._skill else None,
            bool(shut) and h.p(".quiet")[guessed.format(names=words.names(seating, shut))],
        ]

    def offers(self, snapshot: Snapshot) -> Node:
        return [
            bool(self.review(snapshot)) and button(labelled("share", _("Share")), Share(), "tool"),
            button(labelled("plus", _("New game")), GoHome(), "tool"),
            button(_("Rematch"), Rematch(), "main"),
        ]

    def start(self) -> None:
        make_current(self._sitting)
        self._rate()
        if self._phase is Phase.ORIENT:
            self.context.sound("turn")

    def changed(self, snapshot: Snapshot) -> None:
        before, stage = self._seen, self._device.stage
        if snapshot.phase is Phase.ORIENT and self._phase is Phase.WAITING:
            self.context.sound("turn")
        self._seen, self._phase = stage, snapshot.phase
        self._rate()
        if gone := [seat for seat in before.people if seat not in stage.people]:
            told = _("A bot has taken over from {name}.").format(
                name=words.names(snapshot.seating, gone)
            )
            again = before.play and len(before.done) == len(stage.done)
            if again and before.play and before.play.deal != (stage.play and stage.play.deal):
                told += " " + _("The round is dealt again.")
            self.context.tell(told)

    def apply(self, action: GameAction) -> None:
        context, sitting = self.context, self._sitting
        match action:
            case ShowTable():
                context.go.sheet = sheets.TableSheet(self._club, sitting)
            case ShowReactions():
                context.go.sheet = sheets.ReactionSheet(sitting)
            case AskVote(seat):
                sheets.ask_vote(sitting, seat)
            case Rematch():
                try:
                    context.go.instead(place_of(self._club.rematch(sitting)))
                except TooManyTablesError:
                    context.tell(words.too_many_tables(MAX_TABLES))
            case Share():
                if session := record.session(self._device.history):
                    context.go.sheet = ShareSheet(context, session)
            case _:
                assert_never(action)

    def _rate(self) -> None:
        save = self.context.saves.readable(self._sitting.id)  # filed once the game is over
        if save and save.you is not None:
            self.context.browser.keep_storage()  # some browsers ask, so not in mid-game
            skill = self._skill = SkillNote(self.context, save.session)
            self.context.spawn(partial(skill.rate, [save.you]))

    def _all_is_well(self, snapshot: Snapshot) -> str:
        stage, (first, *_others) = self._device.stage, snapshot.awaited or (snapshot.view.seat,)
        if snapshot.phase is not Phase.WAITING:
            return ""
        if stage.keeper(first) not in (first, snapshot.view.seat):
            return words.moved_by(snapshot.seating, stage.keeper(first))
        return _("Sent")

    def _votes(self, snapshot: Snapshot) -> Node:
        history, stage, seating = self._device.history, self._device.stage, snapshot.seating
        notices = []
        for seat in history.holding_up():
            if (voters := history.voters(stage, seat)) and seat != seating.you:
                asked = _("For a bot to take over from {name}: {names}").format(
                    name=words.names(seating, [seat]), names=words.names(seating, voters)
                )
                agree = seating.you not in voters and button(_("Agree"), AskVote(seat))
                notices.append(h.div(".notice")[h.p[asked], agree])
        return notices
