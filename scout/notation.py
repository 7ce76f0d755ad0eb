"""Cards and moves as text: `7/2`, `show 3-5`, `scout left turned to 4 and show 1-2`.

Places count from 1 here, as people count them. Letter case and spacing do not matter.
"""

import re

from scout.errors import MalformedError, expect, wrong_type
from scout.rules.cards import ALL_CARDS, Card, Cards, turn_over
from scout.rules.moves import Move, Scout, Show, checked_parts, combine

_CARDS = {str(card): card for card in ALL_CARDS + turn_over(ALL_CARDS)}
_SCOUT = r"scout(left|right)(turned)?to(\d{1,3})"
_SHOW = r"show(\d{1,3})(?:[-\u2010-\u2015\u2212](\d{1,3}))?"  # editors swap one dash for another
_MOVE = re.compile(f"(?:{_SCOUT}(?:and(?=show)|$))?(?:{_SHOW})?")


def format_cards(cards: Cards) -> str:
    try:
        return " ".join([f"{showing:d}/{other:d}" for showing, other in cards])
    except (TypeError, ValueError):
        raise wrong_type("cards", "a sequence of Card", cards) from None


def parse_card(text: str) -> Card:
    if expect(text, str, "a card") not in _CARDS:
        raise MalformedError(f"{text!r} is not a card such as 7/2")
    return _CARDS[text]


def card_words(text: str) -> list[str]:
    """The pieces of `text` that should each be a card."""
    return "/".join(piece.strip() for piece in text.split("/")).split()


def parse_cards(text: str) -> Cards:
    return tuple([parse_card(word) for word in card_words(expect(text, str, "cards"))])


def format_move(move: Move) -> str:
    scout, show = checked_parts(move)
    words = []
    if scout:
        words.append(f"scout {scout.end}{' turned' if scout.flip else ''} to {scout.to + 1}")
    if show:
        last = f"-{show.start + show.count}" if show.count > 1 else ""
        words.append(f"show {show.start + 1}{last}")
    return " and ".join(words)


def parse_move(text: str) -> Move:
    expect(text, str, "a move")
    # Spaces go, except between digits: `show 1 2` must not become `show 12`.
    packed = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.lower().split()))
    found = _MOVE.fullmatch(packed)
    end, turned, to, first, last = found.groups() if found else (None,) * 5
    scout = Scout("left" if end == "left" else "right", bool(turned), int(to) - 1) if to else None
    show = Show(int(first) - 1, int(last or first) - int(first) + 1) if first else None
    move = combine(scout, show)
    if move is None:
        raise MalformedError(f"{text!r} is not a move such as 'show 3-5' or 'scout left to 4'")
    return move
