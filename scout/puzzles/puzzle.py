"""A puzzle, and its line in the collection's file."""

from bisect import bisect
from enum import StrEnum, auto
from typing import NamedTuple

from scout.notation import format_cards, format_move, parse_cards, parse_move
from scout.puzzles.themes import Theme
from scout.rules.cards import HAND_SIZE, turn_over
from scout.rules.moves import Decision, Event
from scout.rules.public import Public
from scout.rules.view import View
from scout.rules.witness import see_hand, see_move

STEPS = (1350, 1500)  # the ratings at which medium and hard begin
_WAYS = ("keep", "flip")
_STATES = ("offered", "retired")


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Label(NamedTuple):
    """All that it takes to choose a puzzle."""

    id: str
    rating: int
    themes: tuple[Theme, ...]
    retired: bool = False  # it is no longer offered, but its link and its days still open it

    @property
    def difficulty(self) -> Difficulty:
        return tuple(Difficulty)[bisect(STEPS, self.rating)]


class Puzzle(NamedTuple):
    label: Label
    view: View  # of a first round or a last; with no move yet, the question is which way up
    answers: tuple[Decision, ...]  # every decision that solves it, the best first


def options(view: View) -> list[Decision]:
    return [*view.legal_moves()] if view.log else [False, True]


def after(view: View, decision: Decision) -> View:
    if isinstance(decision, bool):
        return view._replace(hand=turn_over(view.hand)) if decision else view
    return view.after(decision)


def solves(puzzle: Puzzle, decision: Decision) -> bool:
    """Judged by what it leads to, since a lone card on the table is at both of its ends."""
    made, *right = (after(puzzle.view, each) for each in (decision, *puzzle.answers))
    return any((made.hand, made.public) == (each.hand, each.public) for each in right)


def decision_text(decision: Decision) -> str:
    return _WAYS[decision] if isinstance(decision, bool) else format_move(decision)


def to_line(puzzle: Puzzle) -> str:
    (name, rating, themes, retired), view, answers = puzzle
    label = name, str(rating), " ".join(themes), _STATES[retired]
    return "\t".join((*label, "; ".join(map(decision_text, answers)), position_text(view)))


def position_text(view: View) -> str:
    log = "; ".join(map(_event_text, view.log))
    text = f"{view.public.players}\t{view.first}\t{format_cards(view.hand)}\t{log}"
    return f"{text}\t{' '.join(map(str, view.totals))}" if view.round else text


def label_of(line: str) -> Label:
    name, rating, themes, state, _ = line.split("\t", 4)
    return Label(name, int(rating), tuple(map(Theme, themes.split())), bool(_STATES.index(state)))


def from_line(line: str) -> Puzzle:
    answers, *position = line.split("\t")[4:]
    return Puzzle(label_of(line), _view(*position), tuple(map(_decision, answers.split("; "))))


def _view(players: str, first: str, cards: str, events: str, totals: str = "") -> View:
    """Replays the round so far, so a position that the rules do not allow is refused."""
    count, hand, log = int(players), parse_cards(cards), []
    public = Public.start((HAND_SIZE[count],) * count, int(first))
    for text in filter(None, events.split(";")):
        move, _colon, shown = text.partition(":")
        public, event = see_move(public, public.turn, parse_move(move), parse_cards(shown))
        log.append(event)
    public = see_hand(public, public.turn, hand)
    view = View(public.turn, hand, public, tuple(log), int(first), 0, (0,) * count)
    return in_last_round(view, tuple(map(int, totals.split()))) if totals else view


def in_last_round(view: View, totals: tuple[int, ...]) -> View:
    return view._replace(round=view.public.players - 1, totals=totals)


def _decision(text: str) -> Decision:
    return bool(_WAYS.index(text)) if text in _WAYS else parse_move(text)


def _event_text(event: Event) -> str:
    return format_move(event.move) + (f": {format_cards(event.shown)}" if event.shown else "")
