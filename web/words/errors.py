"""Why a record, a link or a save was refused."""

from scout.errors import Reason
from scout.record import Cause, RecordError
from web.words.text import N_, _, isolate

CAUSES: dict[Cause | Reason, str] = {
    Cause.NOT_A_RECORD: N_("This is not a SCOUT record."),
    Cause.NOT_UTF8: N_("The file is not UTF-8 text. Save it as UTF-8 and try again."),
    Cause.NEWER: N_("This record is from a newer version of the game."),
    Cause.TOO_BIG: N_("The record is larger than 1 MB."),
    Cause.TOO_MANY_MOVES: N_("The record has more than 20,000 moves."),
    Cause.CUT_SHORT: N_("The record stops before its last line."),
    Cause.UNREADABLE: N_("This line cannot be read."),
    Cause.OUT_OF_PLACE: N_("This line is out of place, or one before it is missing."),
    Cause.BAD_PLAYERS: N_("A game has 2 to 5 players, each a person or a bot of a known level."),
    Cause.BAD_CARD: N_("This is not a card."),
    Cause.BAD_DEAL: N_("The deal has a card too many, too few, twice or from another deck."),
    Cause.WRONG_TURN: N_("It is another player’s turn."),
    Cause.BAD_LINK: N_("The link is damaged or cut short."),
    Cause.NO_GAME: N_("This link holds no game. Open it in the browser."),
    Reason.ROUND_OVER: N_("The round is already over."),
    Reason.ROUND_NOT_OVER: N_("The round is not over yet."),
    Reason.GAME_OVER: N_("The game is already over."),
    Reason.NOT_ORIENTED: N_("Someone hasn’t chosen which way up to hold their hand."),
    Reason.ALREADY_ORIENTED: N_("That player has already kept or flipped their hand."),
    Reason.NOT_IN_HAND: N_("The hand has no cards in those places."),
    Reason.NOT_A_SET: N_("Those cards are neither a match nor a run."),
    Reason.TOO_WEAK: N_("That set does not beat the table."),
    Reason.EMPTY_TABLE: N_("There is nothing on the table to scout."),
    Reason.NO_SUCH_END: N_("A card is scouted from the left or the right end."),
    Reason.NO_SUCH_GAP: N_("The hand has no such place for the scouted card."),
    Reason.NO_CHIP: N_("A scout costs a chip, and the player has none."),
    Reason.NO_SCOUT_AND_SHOW: N_("The player has no Scout & Show to use."),
}


def refused_record(error: RecordError) -> str:
    cause = _(CAUSES[error.cause])
    if error.line is None:
        return cause
    located = _("Line {line}: {cause}").format(line=error.line, cause=cause)
    return f"{located} ({isolate(error.text)})" if error.text else located


def unreadable_save(newer: bool) -> str:
    if newer:
        return _("A saved game is from a newer version. It has been set aside, unchanged.")
    return _("A saved game is damaged. It has been set aside, unchanged.")


def backup_has_keys() -> str:
    return _(
        "Your backup holds the keys to your online seats and clubs. Keep it to yourself: "
        "whoever has it can see your cards and play as you."
    )


def not_loaded(error: Exception) -> str:
    failed = _("That part of the game could not be loaded: {cause}")
    return failed.format(cause=isolate(str(error)))
