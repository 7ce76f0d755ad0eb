"""A daily deal's result, as a few lines to paste that say nothing about the cards."""

from datetime import date

from scout.rules.standings import rank
from scout.session import Session
from web.saves import daily
from web.ui.context import Context
from web.words import daily as words
from web.words.text import _

MEDALS = "🥇🥈🥉🎪"  # by rank in each round


def lines(context: Context, session: Session) -> str:
    day, game = date.fromisoformat(session.daily), session.game
    standing = words.standing(rank(game.totals(), 0), game.players, str(game.totals()[0]))
    days = daily.streak(context.saves, context.today) if day == context.today else 0
    found = [
        f"SCOUT · {words.title(daily.number(day))}",
        " · ".join([standing, _("Assisted")] if session.assisted else [standing]),
        "".join(MEDALS[min(rank(scores, 0), len(MEDALS)) - 1] for scores in game.scores()),
        f"🔥 {words.streak(days)}" if days > 1 else "",
        f"{context.browser.address}#daily={day}",
    ]
    return "\n".join(filter(None, found))
