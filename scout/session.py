"""A game together with who plays it: people, bots, and taking moves back."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from unicodedata import category

from scout.errors import IllegalMoveError, Reason, expect, integer
from scout.levels import BotName
from scout.rules.deal import Deal, reshuffle
from scout.rules.game import Game
from scout.rules.moves import Decision
from scout.rules.round import Round

NAME_LIMIT = 24
_JOINERS, _SKIN_TONES, _BLACK_FLAG = "\u200c\u200d", "🏻🏼🏽🏾🏿", "🏴"


class Player(NamedTuple):
    name: str  # may be empty: a screen then names the seat in its own language
    level: BotName | None = None  # None for a person


def clean_name(text: str) -> str:
    """A name as one line of at most NAME_LIMIT code points, never cut inside a letter or emoji."""
    expect(text, str, "a name")
    name = ""
    for character in _characters(" ".join(text.split())):
        if len(name + character) > NAME_LIMIT:
            break
        name += character
    return " ".join(name.split())


def _characters(text: str) -> Iterator[str]:
    """What a reader takes for one character, less what cannot be printed."""
    held = ""
    for point in text:
        # Joiners and a flag's tags are not printable, but Persian and emoji need them.
        tag = held.startswith(_BLACK_FLAG) and "\U000e0020" <= point <= "\U000e007f"
        if not (point.isprintable() or point in _JOINERS or tag):
            continue
        mark = category(point).startswith("M") or point in _SKIN_TONES or point in _JOINERS
        flag = len(held) == 1 and all("🇦" <= half <= "🇿" for half in (held, point))
        if held and not (mark or tag or flag or held.endswith("\u200d")):
            yield held
            held = ""
        held += point
    yield held


class Session(NamedTuple):
    game: Game
    players: tuple[Player, ...]
    seed: int  # for the bots' choices
    assisted: bool = False  # a hint or an undo was used
    daily: str = ""  # the ISO date, if this is a daily deal
    # Rounds and seats, from an online game, whose hand was never opened. The cards that it did not
    # show are made up, so that the moves can be played through.
    guessed: tuple[tuple[int, int], ...] = ()

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.level is None)

    @property
    def reviewed(self) -> tuple[int, ...]:
        """Whose decisions a review judges: the people's, or else the bots'. No guessed hand's."""
        known = set(range(len(self.players))) - {seat for _round, seat in self.guessed}
        return tuple(sorted(known.intersection(self.people) or known))

    def to_act(self) -> int | None:
        """Whose decision is awaited. People keep or flip first, so that they wait for no bot."""
        current = self.game.round
        undecided = [seat for seat, flip in enumerate(current.flips) if flip is None]
        if undecided:
            return min(undecided, key=lambda seat: seat not in self.people)
        return None if current.over else self.game.turn

    def decide(self, decision: Decision) -> "Session":
        """The awaited decision: whether to flip the hand, or a move."""
        if not isinstance(decision, bool):
            return self._replace(game=self.game.play(decision))
        seat = self.to_act()
        if seat is None:
            raise IllegalMoveError(Reason.ROUND_OVER)
        return self._replace(game=self.game.orient(seat, decision))

    def branch(self, moves: int, random: Random) -> "Session":
        """A game to practise on, from this many moves into the current round.

        Later rounds are shuffled again: they may be yet to come in the game that this one leaves.
        """
        expect(random, Random, "random")
        first, rounds = self.game.deal
        begun = len(self.game.rounds)
        later = tuple(reshuffle(hands, random) for hands in rounds[begun:])
        game = Game(Deal(first, rounds[:begun] + later), self.game.rounds)
        return Session(
            game.with_round(game.round.rewind(integer(moves, "moves"))),
            self.players,
            self.seed,
            True,
        )

    def bot_seed(self) -> int:
        """Depends on the moment alone, so that the same move after an undo gets the same reply."""
        moment = f"bot {self.seed} {len(self.game.rounds)} {len(self.game.round.log)}"
        return int(Random(moment).random() * 2**31)

    def can_undo(self) -> bool:
        current = self.game.round
        decided = any(current.flips[seat] is not None for seat in self.people)
        if len(self.people) == 1:
            return decided or len(self.game.rounds) > 1
        # A round's end opens every hand, so friends cannot go back into it.
        return decided and not current.over

    def undo(self) -> "Session":
        """Back to the last decision that a person made."""
        if not self.can_undo():
            return self
        game, people = self.game, self.people
        if all(game.round.flips[seat] is None for seat in people):
            game = game.through(len(game.rounds) - 2)
        current = game.round
        theirs = [i for i, event in enumerate(current.log) if event.seat in people]
        if theirs:
            current = current.rewind(theirs[-1])
        else:
            last = max(seat for seat in people if current.flips[seat] is not None)
            flips = (*current.flips[:last], None, *current.flips[last + 1 :])
            current = Round.start(current.dealt, current.first, flips)
        return self._replace(game=game.with_round(current), assisted=True)
