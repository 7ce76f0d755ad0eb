"""Finding puzzles in self-play, while keeping the collection varied."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from random import Random

from scout.bots.evaluator import Evaluator, Value
from scout.coach.contrast import contrast
from scout.coach.explanation import Idea
from scout.puzzles.puzzle import Difficulty, Label, Puzzle, position_text
from scout.puzzles.themes import Theme, themes
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.game import Game
from scout.rules.moves import Move
from scout.rules.view import View
from tools.puzzles.checks import coach_agrees
from tools.puzzles.grading import difficulty, trivial
from tools.puzzles.playouts import confirmed
from tools.puzzles.sift import first_look, sift
from tools.train.playout import play_on

ID_DIGITS = 7
THEME_SHARE = 0.25  # of a shelf; past that, a theme alone no longer earns a puzzle a place on it


class Shelves:
    """One for each number of players and each difficulty."""

    def __init__(self, size: int, puzzles: Iterable[Puzzle]) -> None:
        self._size = size
        self._counts: Counter[tuple[int, Difficulty, Theme | None]] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        players, label = puzzle.view.public.players, puzzle.label
        self._counts.update((players, label.difficulty, each) for each in (None, *label.themes))

    def has_room(self, players: int) -> bool:
        return any(self._counts[players, level, None] < self._size for level in Difficulty)

    def wants(self, players: int, level: Difficulty, about: tuple[Theme, ...]) -> bool:
        return self._counts[players, level, None] < self._size and any(
            self._counts[players, level, theme] < THEME_SHARE * self._size for theme in about
        )


def mine(seeds: Iterable[int], shelves: Shelves, evaluator: Evaluator) -> Iterator[Puzzle]:
    """At most one from the first round of each seed's game, so that no two are alike."""
    for seed in seeds:
        players = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
        if not shelves.has_room(players):
            continue
        random, game = Random(seed), Game.new(players, seed)
        for seat in range(players):
            values = evaluator.flips(game.view(seat))
            game = game.orient(seat, values[True].lead > values[False].lead)
        # The opening move has nothing to read, and the end nothing to play.
        _, *turns, _ = play_on(game.view(0), game.round.position, evaluator)
        random.shuffle(turns)
        for view, rated in turns:
            if puzzle := _puzzle(view, rated, shelves, evaluator, random):
                shelves.add(puzzle)
                yield puzzle
                break


def _puzzle(
    view: View, rated: dict[Move, Value], shelves: Shelves, evaluator: Evaluator, random: Random
) -> Puzzle | None:
    """The cheapest tests come first."""
    players, likely = view.public.players, first_look(view, rated)
    if not likely or not shelves.wants(
        players, difficulty(view, likely, rated), themes(view, likely[:1])
    ):
        return None
    sifted = None if trivial(view, likely) else sift(view, evaluator)
    if not sifted or trivial(view, sifted.answers):
        return None
    answers, rivals = sifted
    name = sha256(position_text(view).encode()).hexdigest()[:ID_DIGITS]
    label = Label(name, difficulty(view, answers, view.legal_moves()), themes(view, answers))
    puzzle = Puzzle(label, view, answers)
    sound = (
        shelves.wants(players, label.difficulty, label.themes)
        and contrast(view, answers[0], rivals[0]).idea is not Idea.NOTHING
        and coach_agrees(puzzle, evaluator)
        and confirmed(view, answers[0], rivals, evaluator, random)
    )
    return puzzle if sound else None
