"""Finding puzzles in self-play, for the shelves that are short of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from random import Random
from typing import NamedTuple

from scout.bots.evaluator import Evaluator
from scout.puzzles.puzzle import Difficulty, Label, Puzzle, position_text
from scout.puzzles.themes import Theme, themes
from scout.rules.game import Game
from scout.rules.moves import Decision
from scout.rules.view import View
from tools.puzzles import checks, grading
from tools.puzzles.playouts import PlayOuts, confirmed
from tools.puzzles.positions import Source
from tools.puzzles.sift import sift

ID_DIGITS = 7


class Judges(NamedTuple):
    master: Evaluator
    hard: Evaluator
    play: PlayOuts


class Shelves:
    """One for each number of players, difficulty and wanted theme."""

    def __init__(self, size: int, wanted: Collection[Theme], puzzles: Iterable[Puzzle]) -> None:
        self._size, self._wanted = size, wanted
        self._counts: Counter[tuple[int, Difficulty, Theme]] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        players, label = puzzle.view.public.players, puzzle.label
        self._counts.update((players, label.difficulty, theme) for theme in label.themes)

    def want(self, players: int, about: Iterable[Theme], level: Difficulty | None = None) -> bool:
        """With no level, whether they might."""
        return any(
            self._counts[players, each, theme] < self._size
            for theme in about
            if theme in self._wanted
            for each in ([level] if level else Difficulty)
        )


def mine(
    games: Iterable[tuple[int, int]], source: Source, shelves: Shelves, judges: Judges
) -> Iterator[Puzzle]:
    """A game is its number of players and its seed. It gives one at most, so no two are alike."""
    for players, seed in games:
        if not shelves.want(players, Theme):
            continue
        random = Random(seed)
        for view, likely in source(Game.new(players, seed), random, judges.master):
            if likely and (puzzle := _puzzle(view, likely, shelves, judges, random)):
                shelves.add(puzzle)
                yield puzzle
                break


def _puzzle(
    view: View, likely: tuple[Decision, ...], shelves: Shelves, judges: Judges, random: Random
) -> Puzzle | None:
    """The cheapest tests come first."""
    players, (master, hard, play) = view.public.players, judges
    if not shelves.want(players, themes(view, likely[:1])) or grading.trivial(view, likely):
        return None
    sifted = sift(view, master)
    if not sifted or grading.trivial(view, sifted.answers):
        return None
    answers, rivals = sifted
    name = sha256(position_text(view).encode()).hexdigest()[:ID_DIGITS]
    label = Label(name, grading.rating(grading.chances(view, answers, hard)), themes(view, answers))
    puzzle = Puzzle(label, view, answers)
    sound = (
        shelves.want(players, label.themes, label.difficulty)
        and checks.holds(puzzle, master)
        and confirmed(view, answers[0], rivals, play, random)
        and (not view.round or checks.costs_points(puzzle, master, play, random))
    )
    return puzzle if sound else None
