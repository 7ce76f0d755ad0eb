"""The daily deal in words."""

from web.words.text import N_, _, ngettext

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def title(number: int | None) -> str:
    return _("Daily deal no. {number}").format(number=number) if number else _("Daily deal")


def streak(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)


def standing(rank: int, players: int, total: str) -> str:
    # Translators: For example, "2nd of 4, score 23".
    words = _("{place} of {players}, score {points}")
    return words.format(place=_(_PLACES[rank - 1]), players=players, points=total)
