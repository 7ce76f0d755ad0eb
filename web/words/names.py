"""Players, levels and numbers in words."""

from collections.abc import Iterable
from functools import lru_cache

from scout.levels import OPPONENTS, BotName
from scout.rules.cards import Card
from scout.table.snapshot import Seating
from web.words import circus
from web.words.text import N_, _, isolate, language, ngettext

# Translators: The bots are named after animals. Keep these short.
_BOTS = (N_("Otter"), N_("Fox"), N_("Owl"), N_("Lynx"), N_("Hare"))
_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "master": N_("Master")}
# Translators: The opponents of the tour. These are names: keep them, in your own script.
_OPPONENTS = (
    *(N_("Pippo"), N_("Lulu"), N_("Koko"), N_("Bruno"), N_("Marcel"), N_("Jumbo")),
    *(N_("Stella"), N_("Leo"), N_("Samson"), N_("Presto"), N_("Zora"), N_("Maestro")),
)


def level_name(level: BotName) -> str:
    return _(_OPPONENTS[OPPONENTS.index(level)] if level in OPPONENTS else _LEVELS[level])


def bot_name(seat: int) -> str:
    return _(_BOTS[seat])


def seat_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def name(seating: Seating, seat: int) -> str:
    return _names(seating, language())[seat]


@lru_cache(maxsize=64)
def _names(seating: Seating, _language: str) -> list[str]:
    """Players who share a name are told apart by the numbers of their seats."""
    given = [_given_name(seating, seat) for seat in range(len(seating.players))]
    alike = [each.casefold() for each in given]
    return [
        f"{each} ({seat + 1})" if alike.count(each.casefold()) > 1 else each
        for seat, each in enumerate(given)
    ]


def _given_name(seating: Seating, seat: int) -> str:
    player = seating.players[seat]
    if player.name:
        return circus.translated(player.name)
    if player.level:
        return level_name(player.level) if player.level in OPPONENTS else bot_name(seat)
    return _("You") if seat == seating.you else seat_name(seat)


def about(seating: Seating, seat: int, you: str, other: str) -> str:
    """One of two sentences about a seat: `other` has a {name} in it."""
    return you if seat == seating.you else other.format(name=isolate(name(seating, seat)))


def listed(items: Iterable[str]) -> str:
    # Translators: What stands between the items of a list.
    return _(", ").join(items)


def row(numbers: Iterable[int]) -> str:
    """Card numbers as they lie, which is left to right in every language.

    Without the commas, eyes and screen readers alike take 1 1 for eleven.
    """
    return isolate(", ".join(map(str, numbers)))


def points(value: int) -> str:
    return isolate(str(value))


def signed(value: int) -> str:
    return isolate(f"{value:+}" if value else "0")


def lead(value: float) -> str:
    return isolate(f"{value:+z.1f}")


def card_name(card: Card) -> str:
    # Translators: A card for a screen reader: the number that counts, then the one on its far end.
    return _("{showing}, other end {other}").format(showing=card.showing, other=card.other)


def card_count(n: int) -> str:
    return ngettext("{n} card", "{n} cards", n).format(n=n)


def length_name(one_round: bool) -> str:
    # Translators: How long a game is.
    return _("One round") if one_round else _("Full game")


def round_of(number: int, rounds: int) -> str:
    if rounds == 1:
        return length_name(one_round=True)
    return _("Round {number} of {rounds}").format(number=number, rounds=rounds)
