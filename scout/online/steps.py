"""Which step may follow a stage, and the stage that it leads to."""

from typing import TypeVar

from scout.errors import MalformedError
from scout.levels import LEVELS, Level
from scout.notation import parse_cards
from scout.online import cuts, seats, stand_in
from scout.online.hands import Shuffle
from scout.online.notes import Notes
from scout.online.old_shuffle import OldShuffle
from scout.online.play import Play
from scout.online.shuffle import TwoStepShuffle
from scout.online.stage import Stage
from scout.online.statements import Kind, Statement
from scout.rules.cards import HAND_SIZE, PLAYER_COUNTS, deck

TAKES_OVER: Level = "hard"  # the bot that plays a person's seat
Value = TypeVar("Value")


class NotYetError(MalformedError):
    """The step rests on notes that have not been heard, and may still be."""


def after(stage: Stage, author: str, step: Statement, notes: Notes, creator: str) -> Stage:
    """Raises `ScoutError` unless this author may take this step here."""
    if step.kind in (Kind.START, Kind.OLD_START):
        return _started(stage, author, step, notes, creator)
    if stage.over or not stage.keys:
        raise MalformedError("no game is being played")
    if step.kind is Kind.SEAT:
        return _seat_changed(stage, author, step, notes)
    if stage.seat_of(author) not in stage.people:
        raise MalformedError("its author is not playing")
    following = stage._replace(id=step.id, decision=step.id)
    match step.kind, stage.version:
        case Kind.MOVE | Kind.STUCK, _:
            return _moved(following, author, step)
        case Kind.DEAL, 2:
            return _dealt(following, _shuffle(stage, author, step, notes))
        case Kind.REDEAL, _ if may_deal_again(stage, author, int(step.fields[0])):
            return following._replace(play=None)
        case Kind.WIN, _ if may_take_win(stage):
            return following._replace(claimed=stage.seat_of(author))
        case Kind.OLD_DEAL, 1 if author == stage.keys[stage.old_dealer]:
            places = _by_seat(step.fields[0].split(), stage.players)
            return _dealt(following, OldShuffle(step.id, places))
        case Kind.OLD_RELIEVE, 1:
            relieved = _relieved(stage, author, int(step.fields[0]), notes)
            play = stage.play if step.fields[1] == "play on" else None
            return relieved._replace(id=step.id, decision=step.id, play=play)
    raise MalformedError("this step cannot be taken here")


def may_take_win(stage: Stage) -> bool:
    return len(stage.people) == sum(map(bool, stage.keys)) == 2


def may_deal_again(stage: Stage, author: str, seat: int) -> bool:
    """Whether a new deal is allowed: only for someone who must play a hand that they were not
    dealt, and only as a last resort.
    """
    play = stage.play
    if not play or seat >= stage.players or stage.keeper_key(seat) != author:
        return False
    if isinstance(play.shuffle, TwoStepShuffle) and author in play.shuffle.plan.holders[seat]:
        return False
    if not play.flips:
        return seat in stage.people
    return play.public.turn == seat and (seat in stage.people or not stand_in.move(play.public))


def _started(lobby: Stage, author: str, step: Statement, notes: Notes, creator: str) -> Stage:
    named = step.fields[0].split()
    keys = tuple("" if seat in LEVELS else seat for seat in named)
    people = [key for key in keys if key]
    version, cutter = (2, int(step.fields[1])) if step.kind is Kind.START else (1, 0)
    sound = len(keys) in PLAYER_COUNTS and len(set(people)) == len(people) and cutter < len(keys)
    if lobby.keys or not sound or author not in people or (version == 1 and author != creator):
        raise MalformedError("these seats cannot start a game")
    if author != creator:
        agreed = {creator, *notes.authors(Kind.READY), *notes.authors(Kind.AGAIN)}
        full = len(keys) == max(PLAYER_COUNTS)
        if not (notes.authors(Kind.SIT) >= set(people) and (full or agreed >= set(people))):
            raise NotYetError("not everyone has agreed to start")
    stage = Stage(
        id=step.id,
        decision=step.id,
        start=step.id,
        version=version,
        keys=keys,
        levels=tuple(next((level for level in LEVELS if level == seat), None) for seat in named),
        changed=(step.id,) * len(keys),
        owners=tuple((key, seat) for seat, key in enumerate(keys) if key),
        one_round=step.fields[2:] == ("one",),
        first=int(step.id, 16) % len(keys),
        first_cutter=cutter,
    )
    return _with_new_keepers(stage)


def _moved(stage: Stage, author: str, step: Statement) -> Stage:
    play = stage.play
    if not (play and play.flips and stage.keeper_key(play.public.turn) == author):
        raise MalformedError("it is not its author's turn")
    play = (play.after_move if step.kind is Kind.MOVE else play.after_stuck)(*step.fields)
    if play.public.ending:
        return stage._replace(play=None, done=(*stage.done, play._replace(end=step.id)))
    return stage._replace(play=play)


def _dealt(stage: Stage, shuffle: Shuffle) -> Stage:
    if stage.play:
        raise MalformedError("a round is being played")
    if stage.one_round:
        # Starting does not go round. Whoever starts a game could steer its id, but not a deal's.
        stage = stage._replace(first=int(stage.id, 16) % stage.players)
    play = Play.start(stage.id, shuffle, stage.keys, stage.opener)
    return _with_new_keepers(stage._replace(play=play, deals=stage.deals + 1))


def _shuffle(stage: Stage, author: str, step: Statement, notes: Notes) -> TwoStepShuffle:
    plan, (cut_id, named, tags) = stage.next_plan(), step.fields
    cards, sorted_tags = deck(stage.players), tuple(sorted(set(tags.split())))
    stock = cards if plan.tokens == len(cards) else parse_cards(named)
    spent = stage.done[0].public.seen() if stage.done and plan.tokens < len(cards) else set()
    usable = set(stock) & set(cards) - spent
    if author != plan.dealer or not len(sorted_tags) == len(stock) == len(usable) == plan.tokens:
        raise MalformedError("this is not the deal that is due")
    cut = next((cut for cut in cuts.cuts(notes, plan) if cut.id == cut_id), None)
    if not (cut and cuts.all_sent(notes, plan, cut_id, "deal")):
        raise NotYetError("some of the deal has not arrived")
    places = _by_seat(cut.commitments, stage.players)
    return TwoStepShuffle(cut_id, plan, cut.public_key, places, sorted_tags, tuple(sorted(stock)))


def _by_seat(commitments: list[str], players: int) -> tuple[tuple[str, ...], ...]:
    size = HAND_SIZE[players]
    if len(commitments) != size * players:
        raise MalformedError("the deal has too many or too few cards")
    return tuple(tuple(commitments[at : at + size]) for at in range(0, size * players, size))


def _seat_changed(stage: Stage, author: str, step: Statement, notes: Notes) -> Stage:
    seat, key = int(step.fields[0]), step.fields[1]
    if seat >= stage.players or author not in (key, *dict(stage.owners)):
        raise MalformedError("its author has no say in that seat")
    if key == seats.BOT:
        return _handed_to_bot(stage, author, seat)._replace(id=step.id)
    if not seats.may_take(notes, stage, seat, key):
        raise NotYetError("the others have not agreed")
    return stage._replace(
        id=step.id,
        decision=step.id,  # so that the votes for a bot no longer count
        keys=_with(stage.keys, seat, key),
        levels=_with(stage.levels, seat, None),
        keepers=_with(stage.keepers, seat, seat),
        changed=_with(stage.changed, seat, step.id),
        owners=tuple(dict.fromkeys([*stage.owners, (key, seat)])),
    )


def _handed_to_bot(stage: Stage, author: str, seat: int) -> Stage:
    """Nobody can check that the time was up, so its owner can always take the seat back."""
    if not {seat, stage.seat_of(author)} <= set(stage.people) or len(stage.people) == 1:
        raise MalformedError("a bot cannot take that seat")
    levels, changed = (
        _with(stage.levels, seat, TAKES_OVER),
        _with(stage.changed, seat, stage.decision),
    )
    stage = stage._replace(levels=levels, changed=changed)
    # The other bots stay with the devices that have their cards.
    return stage._replace(keepers=tuple(stage.next_person(each) for each in stage.keepers))


def _relieved(stage: Stage, author: str, seat: int, notes: Notes) -> Stage:
    relieved = _handed_to_bot(stage, author, seat)
    voters = seats.voters(notes, stage, seat)
    voted_out = voters and set(seats.staying(notes, stage, seat)) <= set(voters)
    if not (voted_out or seats.has_left(notes, stage, seat)):
        raise NotYetError("the others have not agreed")
    return relieved


def _with_new_keepers(stage: Stage) -> Stage:
    return stage._replace(keepers=tuple(map(stage.next_person, range(stage.players))))


def _with(values: tuple[Value, ...], seat: int, value: Value) -> tuple[Value, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
