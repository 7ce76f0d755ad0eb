"""The daily deal in words."""

from web.words.text import _, ngettext


def title(number: int | None) -> str:
    return _("Daily deal no. {number}").format(number=number) if number else _("Daily deal")


def streak(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)


def standing(rank: int, players: int, total: str) -> str:
    # Translators: For example, "Place 2 of 4, total 23".
    words = _("Place {rank} of {players}, total {points}")
    return words.format(rank=rank, players=players, points=total)
