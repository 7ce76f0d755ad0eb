"""The name under which the player sends a game that has none, such as a daily deal."""

from scout.session import Player, Session, clean_name
from web.saves import tables
from web.ui.context import Context

_FIELD = "name0"  # "Your name", on the new-game form


def name(context: Context) -> str:
    typed = dict(context.settings.lineup).get(_FIELD)
    return clean_name(typed or context.saves.storage.get(tables.NAME) or "")


def rename(context: Context, typed: str) -> None:
    context.change_settings({"lineup": dict(context.settings.lineup) | {_FIELD: typed}})


def signed(context: Context, mine: Session) -> Session:
    """`mine` has one person."""
    players = [p if p.level or p.name else Player(name(context)) for p in mine.players]
    return mine._replace(players=tuple(players))
