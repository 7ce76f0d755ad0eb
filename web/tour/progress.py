"""The tour's games, and what winning one earns."""

from typing import NamedTuple

from scout.levels import OPPONENTS, Opponent
from scout.session import Player, Session
from web.saves import ledgers
from web.saves.format import Save, Summary
from web.saves.games import UNFINISHED, Saves
from web.saves.starting import new_game
from web.saves.tour import GAME_ID, LEDGER, UNAIDED, next_opponent

YOU, OPPONENT = 0, 1  # seats


class Progress(NamedTuple):
    next: Opponent | None
    beaten: list[Opponent]
    starred: list[Opponent]  # beaten with no hint and no undo
    begun: dict[Opponent, str]  # the id of the latest unfinished game against each

    def is_open(self, opponent: Opponent) -> bool:
        return opponent == self.next or opponent in self.beaten


def read(saves: Saves) -> Progress:
    ledger, unfinished = ledgers.read(saves.storage, LEDGER), saves.listing(UNFINISHED).games
    return Progress(
        next_opponent(saves.storage),
        [each for each in OPPONENTS if each in ledger],
        [each for each in OPPONENTS if each + UNAIDED in ledger],
        {found: game.id for game in reversed(unfinished) if (found := opponent_in(game))},
    )


def third_player(opponent: Opponent) -> Opponent:
    """Whoever was beaten last stays at the table. At the first step, it is who comes second."""
    return OPPONENTS[abs(OPPONENTS.index(opponent) - 1)]


def game_against(opponent: Opponent) -> Save:
    save = new_game((Player(""), Player("", opponent), Player("", third_player(opponent))))
    return save._replace(id=GAME_ID + save.id)


def opponent_in(game: Save | Summary) -> Opponent | None:
    """Nobody, unless it is one of the tour's games. A deal from a link never is."""
    players = game.session.players if isinstance(game, Save) else game.players
    level = players[OPPONENT].level
    return level if game.id.startswith(GAME_ID) and level in OPPONENTS else None


def is_won(session: Session) -> bool:
    totals = session.game.totals()
    return session.game.over and totals[YOU] > totals[OPPONENT]


def note_win(saves: Saves, opponent: Opponent, session: Session) -> None:
    earned = [opponent] if session.assisted else [opponent, opponent + UNAIDED]
    ledgers.enter(saves.storage, LEDGER, dict.fromkeys(earned, 1))
