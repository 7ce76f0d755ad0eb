"""The name under which the player sends a game that has none, such as a daily deal."""

from scout.session import Player, Session
from web.saves import profile
from web.ui.context import Context

_FIELD = "name0"  # "Your name", on the new-game form


def name(context: Context) -> str:
    return profile.read(context.saves.storage).name


def rename(context: Context, typed: str) -> None:
    profile.choose(context.saves.storage, name=typed)
    context.change_settings({"lineup": dict(context.settings.lineup) | {_FIELD: typed}})


def signed(context: Context, mine: Session) -> Session:
    """`mine` has one person."""
    players = [p if p.level or p.name else Player(name(context)) for p in mine.players]
    return mine._replace(players=tuple(players))
