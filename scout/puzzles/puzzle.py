"""A puzzle, and its line in the collection's file."""

from enum import StrEnum, auto
from typing import NamedTuple

from scout.notation import format_cards, format_move, parse_cards, parse_move
from scout.puzzles.themes import Theme
from scout.rules.cards import HAND_SIZE
from scout.rules.moves import Event, Move
from scout.rules.public import Public
from scout.rules.view import View
from scout.rules.witness import see_hand, see_move


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Label(NamedTuple):
    """All that it takes to choose a puzzle."""

    id: str
    difficulty: Difficulty
    themes: tuple[Theme, ...]


class Puzzle(NamedTuple):
    label: Label
    view: View  # always of a first round, so that only this round's points are at stake
    answers: tuple[Move, ...]  # every move that solves it, the best first


def solves(puzzle: Puzzle, move: Move) -> bool:
    """Judged by what it leads to, since a lone card on the table is at both of its ends."""
    after = puzzle.view.after(move)
    return any(
        (after.hand, after.public) == (right.hand, right.public)
        for right in map(puzzle.view.after, puzzle.answers)
    )


def to_line(puzzle: Puzzle) -> str:
    (name, difficulty, themes), view, answers = puzzle
    moves = "; ".join(map(format_move, answers))
    return "\t".join((name, difficulty, " ".join(themes), position_text(view), moves))


def position_text(view: View) -> str:
    log = "; ".join(map(_event_text, view.log))
    return f"{view.public.players}\t{view.first}\t{format_cards(view.hand)}\t{log}"


def label_of(line: str) -> Label:
    name, difficulty, themes, _ = line.split("\t", 3)
    return Label(name, Difficulty(difficulty), tuple(map(Theme, themes.split())))


def from_line(line: str) -> Puzzle:
    """Replays the round so far, so a position that the rules do not allow is refused."""
    *_, players, first, cards, events, answers = line.split("\t")
    public, log = Public.start((HAND_SIZE[int(players)],) * int(players), int(first)), []
    for text in events.split(";"):
        move, _colon, shown = text.partition(":")
        public, event = see_move(public, public.turn, parse_move(move), parse_cards(shown))
        log.append(event)
    hand, seat = parse_cards(cards), public.turn
    public = see_hand(public, seat, hand)
    view = View(seat, hand, public, tuple(log), int(first), 0, (0,) * public.players)
    return Puzzle(label_of(line), view, tuple(map(parse_move, answers.split(";"))))


def _event_text(event: Event) -> str:
    return format_move(event.move) + (f": {format_cards(event.shown)}" if event.shown else "")
