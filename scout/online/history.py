"""The game that a set of statements adds up to, whatever the order in which they came.

Steps form a tree, which branches if two are taken at one stage, as by one seat on two devices.
Every device follows the same branch: the one that more people have built on, then the longer, then
the one with the lower id. So a step stands for good once somebody else has answered it. A change of
seat counts for nothing in this, so it never costs a move: it is simply made again after the move.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from scout.errors import ScoutError
from scout.online import steps, strangers
from scout.online.digest import digest
from scout.online.hands import Hand
from scout.online.invitation import Invitation
from scout.online.notes import Notes, Said
from scout.online.play import Play
from scout.online.stage import Stage
from scout.online.statements import STEPS, Kind, Statement

MOST_SEATED = 25  # keys whose messages are kept in full, over every branch
_NO_STEP_RESTS_ON = {*STEPS, Kind.FLIP, Kind.OPEN, Kind.TIME, Kind.SEED}


class _Way(NamedTuple):
    """A branch, from a stage's child on. The least is followed."""

    without_creator: bool  # among rival starts, so that no outsider can start the game anew
    fewer_backers: int
    unclaimed: bool  # a win that has been taken is not undone by a late move
    shorter: int
    changes_seat: bool
    child: str
    tip: str


class History:
    def __init__(self, invitation: Invitation) -> None:
        self.invitation, self.creator = invitation, invitation.creator
        self.lobby = Stage(digest("lobby", *invitation))
        self.notes = Notes()
        self.seated = {self.creator}  # and everyone who has had a seat, on any branch
        self._backers: defaultdict[str, set[str]] = defaultdict(set)
        self._stages = {self.lobby.id: self.lobby}  # each comes after its parent
        self._parents: dict[str, str] = {}
        self._seat_changes: set[str] = set()
        self._orphans: defaultdict[str, list[Said]] = defaultdict(list)  # by the stage they lack
        self._early: list[Said] = []  # steps that lack a note
        self._unoriented: defaultdict[str, list[Stage]] = defaultdict(list)  # by deal
        self._opened: dict[tuple[str, int], Hand] = {}
        self._branched = False
        self._tip: Stage | None = self.lobby

    def add(self, author: str, message: list[Statement]) -> None:
        allowed = [said for said in message if strangers.allows(self.invitation, author, said)]
        for said in allowed:
            self._add(author, said)
        # Once for a whole message, or a flood of steps and notes would take minutes.
        if {said.kind for said in allowed} - _NO_STEP_RESTS_ON:
            early, self._early = self._early, []
            self._grow(early)

    @property
    def tip(self) -> Stage:
        """The game as it stands."""
        if self._tip is None:
            self._tip = self._choose()
        return self._tip

    @property
    def has_gap(self) -> bool:
        """Whether a step has arrived without a statement that it depends on."""
        return bool(self._orphans or self._early)

    def flips(self, stage: Stage, seat: int) -> list[bool]:
        """What the seat has chosen: nothing yet, one way, or from two devices both."""
        assert stage.play
        chosen = self.notes.by(stage.keeper_key(seat), Kind.FLIP, stage.play.deal)
        return sorted({said.fields[1] == "flip" for said in chosen if int(said.fields[0]) == seat})

    def opened(self, play: Play, seat: int) -> Hand | None:
        """The seat's hand in a finished round, once somebody has opened it."""
        if (play.end, seat) not in self._opened:
            for _, said in self.notes.said(Kind.OPEN, play.end):
                if int(said.fields[0]) == seat:
                    with suppress(ScoutError):
                        self._opened[play.end, seat] = play.shuffle.read_hand(seat, said.fields[1])
        return self._opened.get((play.end, seat))

    def _add(self, author: str, said: Statement) -> None:
        if self._branched:
            self._tip = None
        self.notes.add(author, said)
        if said.kind is not Kind.SEAT:
            self._backers[said.at].add(author)
        if said.kind in STEPS:
            self._grow([(author, said)])
        elif said.kind is Kind.FLIP:
            for stage in self._unoriented.get(said.at, []):
                self._grow(self._orient(stage))

    def _grow(self, due: list[Said]) -> None:
        while due:
            author, step = due.pop()
            parent = self._stages.get(step.at)
            if parent is None:
                self._orphans[step.at].append((author, step))
                continue
            try:
                stage = steps.after(parent, author, step, self.notes, self.creator)
            except steps.NotYetError:
                self._early.append((author, step))
            except ScoutError:
                pass
            else:
                if step.kind is Kind.SEAT:
                    self._seat_changes.add(stage.id)
                else:
                    self._backers[stage.id].add(author)
                if len(self.seated) < MOST_SEATED:
                    self.seated.update(dict(stage.owners))
                due += self._attach(parent, stage)

    def _attach(self, parent: Stage, stage: Stage) -> list[Said]:
        """Returns the steps that were waiting for it."""
        if stage.id in self._stages:
            return []
        self._branched = self._branched or parent is not self._tip
        self._tip = None if self._branched else stage
        self._stages[stage.id], self._parents[stage.id] = stage, parent.id
        due = self._orphans.pop(stage.id, [])
        if stage.play and not stage.play.flips and not stage.over:
            self._unoriented[stage.play.deal].append(stage)
            due += self._orient(stage)
        return due

    def _orient(self, stage: Stage) -> list[Said]:
        choices = product(*[self.flips(stage, seat) for seat in range(stage.players)])
        return [step for flips in choices for step in self._attach(stage, stage.oriented(flips))]

    def _choose(self) -> Stage:
        # From the leaves up: who has built on each stage, and the best way on from it.
        backers: defaultdict[str, set[str]] = defaultdict(set)
        best: dict[str, _Way] = {}
        for stage in reversed(self._stages.values()):
            behind = backers[stage.id] | self._backers[stage.id].intersection(stage.keys)
            onward, parent = best.get(stage.id), self._parents.get(stage.id)
            tip = onward.tip if onward else stage.id
            if parent:
                backers[parent] |= behind
                changes_seat = stage.id in self._seat_changes
                way = _Way(
                    without_creator=parent == self.lobby.id and self.creator not in behind,
                    fewer_backers=-len(behind),
                    unclaimed=stage.claimed is None,
                    shorter=(onward.shorter if onward else 0) - (not changes_seat),
                    changes_seat=changes_seat,
                    child=stage.id,
                    tip=tip,
                )
                best[parent] = min(way, best.get(parent, way))
        return self._stages[tip]
