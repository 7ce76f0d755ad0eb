"""The game that a set of statements adds up to, whatever the order in which they came.

Steps form a tree, which branches only if one seat speaks twice, as from two devices. Every device
follows the same branch: the one that more people have built on, then the longer, then the one with
the lower id. So a step stands for good once somebody else has answered it.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import product

from scout.errors import ScoutError
from scout.online.digest import digest
from scout.online.hands import Hand, read_hand
from scout.online.invitation import Invitation
from scout.online.play import Play
from scout.online.stage import Stage
from scout.online.statements import STEPS, Kind, Statement

Said = tuple[str, Statement]  # with its author
MOST_SEATED = 10  # a creator with two devices may start twice, but not without end


class History:
    def __init__(self, invitation: Invitation) -> None:
        self.creator = invitation.creator
        self.lobby = Stage(digest("lobby", *invitation))
        self.seated = {self.creator}  # everyone whom the creator has named in a start
        self._said: defaultdict[tuple[Kind, str], list[Said]] = defaultdict(list)
        self._backers: defaultdict[str, set[str]] = defaultdict(set)
        self._stages = {self.lobby.id: self.lobby}  # each comes after its parent
        self._parents: dict[str, str] = {}
        self._waiting: defaultdict[str, list[Said]] = defaultdict(list)  # for the stage they are at
        self._unagreed: list[Said] = []  # reliefs that wait for a goodbye or a vote
        self._unoriented: defaultdict[str, list[Stage]] = defaultdict(list)  # by deal
        self._opened: dict[tuple[str, int], Hand] = {}
        self._tip: Stage | None = self.lobby

    def add(self, author: str, said: Statement) -> None:
        self._tip = None
        self._said[said.kind, said.at].append((author, said))
        self._backers[said.at].add(author)
        if said.kind in STEPS:
            self._grow([(author, said)])
        elif said.kind is Kind.FLIP:
            for stage in self._unoriented.get(said.at, []):
                self._grow(self._orient(stage))
        elif said.kind in (Kind.LEAVE, Kind.VOTE):
            reliefs, self._unagreed = self._unagreed, []
            self._grow(reliefs)

    def said(self, kind: Kind, at: str = "") -> list[Said]:
        return self._said.get((kind, at), [])

    def authors(self, kind: Kind) -> set[str]:
        return {author for author, _ in self.said(kind)}

    @property
    def tip(self) -> Stage:
        """The game as it stands."""
        if self._tip is None:
            self._tip = self._choose()
        return self._tip

    def flips(self, stage: Stage, seat: int) -> list[bool]:
        """What the seat has chosen: nothing yet, one way, or from two devices both."""
        assert stage.play
        choices = {
            said.fields[1] == "flip"
            for author, said in self.said(Kind.FLIP, stage.play.deal)
            if int(said.fields[0]) == seat and stage.speaks_for(author, seat)
        }
        return sorted(choices)

    def opened(self, play: Play, seat: int) -> Hand | None:
        """The seat's hand in a finished round, once somebody has opened it."""
        if (play.end, seat) not in self._opened:
            for _, said in self.said(Kind.OPEN, play.end):
                if int(said.fields[0]) == seat:
                    with suppress(ScoutError):
                        hand = read_hand(said.fields[1], play.commitments[seat])
                        self._opened[play.end, seat] = hand
        return self._opened.get((play.end, seat))

    def awaited(self) -> list[int]:
        """The seats that the game is waiting for."""
        stage = self.tip
        if not stage.keys or stage.over:
            return []
        if stage.play is None:
            return self.yet_to_open() or [stage.dealer]
        if stage.play.flips:
            return [stage.play.public.turn]
        return [seat for seat in range(stage.players) if not self.flips(stage, seat)]

    def holding_up(self) -> list[int]:
        """The people whose devices the game is waiting for."""
        return sorted({self.tip.keeper(seat) for seat in self.awaited()})

    def yet_to_open(self) -> list[int]:
        """Two players' second deal needs to know which cards the first one used."""
        stage = self.tip
        if stage.players > 2 or not stage.done:
            return []
        return [seat for seat in stage.people if not self.opened(stage.done[0], seat)]

    def has_left(self, stage: Stage, seat: int) -> bool:
        return stage.keys[seat] in self.authors(Kind.LEAVE)

    def voters(self, stage: Stage, seat: int) -> list[int]:
        """Who has asked, at this stage, for a bot to take over the seat."""
        votes = self.said(Kind.VOTE, stage.id)
        keys = {author for author, said in votes if int(said.fields[0]) == seat}
        return [other for other in stage.people if other != seat and stage.keys[other] in keys]

    def voted_out(self, stage: Stage, seat: int) -> bool:
        voters = self.voters(stage, seat)
        others = [other for other in stage.people if other != seat]
        return bool(voters) and all(s in voters or self.has_left(stage, s) for s in others)

    def _grow(self, steps: list[Said]) -> None:
        while steps:
            author, step = steps.pop()
            parent = self._stages.get(step.at)
            if parent is None:
                self._waiting[step.at].append((author, step))
                continue
            try:
                stage = parent.after(author, step)
            except ScoutError:
                continue
            if step.kind is Kind.RELIEVE and not self._agreed(parent, step):
                self._unagreed.append((author, step))
            elif step.kind is not Kind.START or author == self.creator:
                if len(self.seated) < MOST_SEATED:
                    self.seated.update(filter(None, stage.keys))
                self._backers[stage.id].add(author)
                steps += self._attach(parent, stage)

    def _agreed(self, stage: Stage, relief: Statement) -> bool:
        seat = int(relief.fields[0])
        return self.has_left(stage, seat) or self.voted_out(stage, seat)

    def _attach(self, parent: Stage, stage: Stage) -> list[Said]:
        """Returns the steps that were waiting for it."""
        if stage.id in self._stages:
            return []
        self._stages[stage.id], self._parents[stage.id] = stage, parent.id
        steps = self._waiting.pop(stage.id, [])
        if stage.play and not stage.play.flips:
            self._unoriented[stage.play.deal].append(stage)
            steps += self._orient(stage)
        return steps

    def _orient(self, stage: Stage) -> list[Said]:
        choices = product(*[self.flips(stage, seat) for seat in range(stage.players)])
        return [step for flips in choices for step in self._attach(stage, stage.oriented(flips))]

    def _choose(self) -> Stage:
        # From the leaves up: who has built on each stage, and the best way on from it.
        backers: defaultdict[str, set[str]] = defaultdict(set)
        best: dict[str, tuple[int, int, str, str]] = {}
        for stage in reversed(self._stages.values()):
            behind = backers[stage.id] | self._backers[stage.id].intersection(stage.keys)
            _, length, _, tip = best.get(stage.id, (0, 0, "", stage.id))
            if parent := self._parents.get(stage.id):
                backers[parent] |= behind
                way = (-len(behind), length - 1, stage.id, tip)
                best[parent] = min(way, best.get(parent, way))
        return self._stages[tip]
