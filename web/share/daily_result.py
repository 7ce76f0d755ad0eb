"""A daily deal's result, as a few lines to paste that say nothing about the cards."""

from datetime import date

from scout.rules.standings import rank
from scout.session import Session
from web.saves import daily
from web.ui.context import Context
from web.words import daily as words
from web.words.text import _

MEDALS = "🥇🥈🥉🎪"  # by rank in each round


def text(context: Context, session: Session) -> str:
    """With a link to that day's deal."""
    link = f"{context.browser.address}#daily={session.daily}"
    return "\n".join([*lines(context, session), link])


def lines(context: Context, session: Session) -> list[str]:
    day, game = date.fromisoformat(session.daily), session.game
    standing = words.standing(rank(game.totals(), 0), game.players, str(game.totals()[0]))
    days = daily.streak(context.saves, context.today) if day == context.today else 0
    found = [
        f"SCOUT · {words.title(daily.number(day))}",
        " · ".join([standing, _("With help")] if session.assisted else [standing]),
        "".join(MEDALS[min(rank(scores, 0), len(MEDALS)) - 1] for scores in game.scores()),
        f"🔥 {words.streak(days)}" if days > 1 else "",
    ]
    return [*filter(None, found)]
