"""Why one decision is better than another, as data from which a screen can word it."""

from enum import StrEnum, auto
from typing import NamedTuple

from scout.errors import MalformedError
from scout.rules.cards import Hands, Numbers
from scout.rules.moves import Move
from scout.rules.position import Position
from scout.rules.view import View
from scout.wire import Json, cards_from_json, cards_to_json, move_from_json, move_to_json


class Idea(StrEnum):
    """What the better decision does. A comment says which facts of an `Explanation` it fills."""

    WIN_NOW = auto()
    DO_NOT_LOSE_NOW = auto()
    END_TO_WIN = auto()
    PLAY_ON_TO_WIN = auto()
    SPEND = auto()  # amount: the cards that the worse move leaves in the hand
    STOP_RIVAL = auto()
    KEEP_ROUND_OPEN = auto()  # amount: as for SPEND
    KEEP_A_CHIP = auto()
    LAST_POINTS = auto()  # amount: by how much the better move raises the score more
    GO_OUT = auto()
    PREPARE_TO_GO_OUT = auto()  # cards: the hand that is left
    GO_UNBEATEN = auto()  # cards: the set shown
    DO_NOT_END_YET = auto()
    LET_IT_END = auto()
    SAVE_SCOUT_AND_SHOW = auto()
    SAVE_CHIPS = auto()
    BUILD = auto()  # cards: the set made with the scouted card
    JOIN = auto()  # cards: the set that closes up; other: the set shown from within it
    KEEP_WHOLE = auto()  # cards: the set that the worse move breaks up
    HOLD = auto()  # cards: the set that the worse move shows
    KEEP_STRONGER = auto()  # cards, other: the best set that only each leaves, if alike
    PREPARE_TO_JOIN = auto()  # cards: the set that would close up; other: the set within it
    SHED_LOOSE = auto()  # cards: those in no set after the worse move
    SHED_MORE = auto()
    KEEP_OPEN_ENDS = auto()  # cards: numbers that make a bigger set, of three up, after the better
    SHOW_NOW = auto()  # cards: the set shown; amount: the cards that it captures
    SCOUT_AND_SHOW_NOW = auto()  # the same
    CAPTURE_ALL = auto()
    SHOW_STRONGER = auto()  # cards, other: the set that each shows
    DO_NOT_OFFER = auto()  # cards: the set that the worse move shows
    DO_NOT_FEED = auto()  # cards: what the worse move leaves on the table
    LEAVE_HARDER = auto()  # cards, other: what each leaves on the table
    LEAVE_BEATABLE = auto()  # cards: what the better move leaves on the table
    FLIP_FOR_SET = auto()  # as KEEP_STRONGER
    FLIP_TO_JOIN = auto()  # as PREPARE_TO_JOIN
    FLIP_FOR_FEWER_LOOSE = auto()  # as SHED_LOOSE
    FLIP_FOR_OPEN_ENDS = auto()  # as KEEP_OPEN_ENDS
    NOTHING = auto()  # none of the above holds


class Consequence(StrEnum):
    """What may come of a decision by the player's next turn. Some are about another seat."""

    WINS = auto()  # the game ends, and the player is among its winners
    LOSES = auto()  # the game ends otherwise
    CAUGHT = auto()  # the round ends, and the player pays for their hand
    RIVAL_GOES_OUT = auto()
    UNBEATEN = auto()  # the player's set ends the round
    GOES_OUT = auto()  # the player goes out now, or can on that turn
    CAN_SHOW = auto()  # on that turn, the player's hand beats the table as it is
    NEXT_SHOWS = auto()  # the next player's first move is a show, or a Scout & Show
    NEXT_BUILDS = auto()  # the next player scouts a card into a set of three or more
    OUTDOES_NEXT = auto()  # the hand that is left holds a set that the next player's cannot beat


class Odds(NamedTuple):
    """The share of the play-outs in which it came about, after each of the two decisions."""

    consequence: Consequence
    seat: int  # whom it is about
    better: float | None  # None if only the other matters
    worse: float


class Punishment(StrEnum):
    """How a line ends."""

    RIVAL_SHOWS = auto()
    RIVAL_BUILDS = auto()  # with a card that the player left on the table
    NO_ANSWER = auto()  # the player is to move, and cannot beat the table
    NO_SCOUT_AND_SHOW = auto()  # the same, where a Scout & Show would have
    LOWER_SCORE = auto()  # the round ends, and the better decision would have scored more
    GAME_LOST = auto()  # where the better decision would have won it


class TypicalLine(NamedTuple):
    """A typical way for the worse decision to go wrong. The others' hands are guesses."""

    hands: Hands  # for a flip, the player's is the worse way up
    moves: tuple[Move, ...]  # from the worse move on; for a flip, from the start of the round
    punishment: Punishment
    missed: Numbers = ()  # for NO_ANSWER, the set that would have beaten the table, if one is named
    score: int = 0  # for LOWER_SCORE, that of the better decision

    def positions(self, view: View) -> list[Position]:
        """The position before each move, and then the last one."""
        found = [Position(view.public, self.hands)]
        for move in self.moves:
            found.append(found[-1].play(move)[0])
        return found


class Explanation(NamedTuple):
    idea: Idea
    cards: Numbers = ()
    other: Numbers = ()
    amount: int = 0
    odds: Odds | None = None
    line: TypicalLine | None = None
    # With two players a scout begins a longer turn, and the facts are those of its best sequel.
    sequel: Numbers = ()  # what the worse scout's goes on to show


def explanation_to_json(explanation: Explanation) -> Json:
    idea, cards, other, amount, odds, line, sequel = explanation
    return {
        "idea": idea,
        "cards": list(cards),
        "other": list(other),
        "amount": amount,
        "odds": odds and odds._asdict(),
        "line": line and _line_to_json(line),
        "sequel": list(sequel),
    }


def explanation_from_json(data: Json) -> Explanation:
    try:
        return Explanation(
            Idea(data["idea"]),
            tuple(map(int, data["cards"])),
            tuple(map(int, data["other"])),
            int(data["amount"]),
            _odds_from_json(data["odds"]) if data["odds"] else None,
            _line_from_json(data["line"]) if data["line"] else None,
            tuple(map(int, data["sequel"])),
        )
    except (KeyError, TypeError, ValueError) as error:
        raise MalformedError(f"this is no explanation: {error}") from error


def _odds_from_json(data: Json) -> Odds:
    better = None if data["better"] is None else float(data["better"])
    return Odds(Consequence(data["consequence"]), int(data["seat"]), better, float(data["worse"]))


def _line_to_json(line: TypicalLine) -> Json:
    return {
        "hands": list(map(cards_to_json, line.hands)),
        "moves": list(map(move_to_json, line.moves)),
        "punishment": line.punishment,
        "missed": list(line.missed),
        "score": line.score,
    }


def _line_from_json(data: Json) -> TypicalLine:
    hands, moves = map(cards_from_json, data["hands"]), map(move_from_json, data["moves"])
    ending = Punishment(data["punishment"]), tuple(map(int, data["missed"])), int(data["score"])
    return TypicalLine(tuple(hands), tuple(moves), *ending)
