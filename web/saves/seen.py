"""The deals whose cards the player has seen. A game on one of them is a replay, and assisted."""

from zlib import crc32

from scout.notation import format_cards
from scout.rules.deal import Deal
from web.saves import ledgers
from web.saves.format import Origin, Save
from web.saves.games import FINISHED, UNFINISHED, Saves

LEDGER = "seen"


def fingerprint(deal: Deal) -> str:
    """Identifies a deal by its first round, which a practice copy shares with its original."""
    return f"{crc32(' '.join(map(format_cards, deal.rounds[0])).encode()):08x}"


def remember(saves: Saves, deal: Deal) -> None:
    ledgers.enter(saves.storage, LEDGER, {fingerprint(deal): 1})


def counted(saves: Saves, save: Save) -> Save:
    """A game that is about to begin, marked as a replay if it is one."""
    known = fingerprint(save.session.game.deal) in ledgers.read(saves.storage, LEDGER)
    return as_replay(save) if known else save


def as_replay(save: Save) -> Save:
    if save.origin is not Origin.NEW:
        return save
    return save._replace(session=save.session._replace(assisted=True), origin=Origin.REPLAY)


def games_on(
    saves: Saves, deal: Deal, shelves: tuple[str, ...] = (UNFINISHED, FINISHED)
) -> list[Save]:
    """The stored games on these cards."""
    hand = format_cards(deal.rounds[0][0])
    found = [game_id for shelf in shelves for game_id in saves.mentioning(shelf, hand)]
    return [save for save in map(saves.readable, found) if save]


def open_hands(saves: Saves, deal: Deal, but: str = "") -> None:
    """Mark the games in progress on this deal as assisted, except `but`: the cards are seen."""
    remember(saves, deal)
    for save in games_on(saves, deal, (UNFINISHED,)):
        if save.id != but:
            saves.store(as_replay(save))
