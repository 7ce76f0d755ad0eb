"""What a device says at once, without anybody's deciding."""

from scout.online import dealing, lobby, seats, waiting
from scout.online.cuts import Part, address
from scout.online.device import Device
from scout.online.play import Play
from scout.online.shuffle import TwoStepShuffle
from scout.online.statements import Kind, Statement, statement
from scout.rules import turn


def automatic_steps(device: Device) -> list[Statement]:
    """The statements that are due now. Saying them may make more due."""
    if not device.stage.keys:
        return _announce_version(device)
    if device.me not in device.history.seated:
        return []
    return _open(device) or _stuck(device) or _change_seat(device) or _pass_hands(device)


def goodbye(device: Device) -> list[Statement]:
    """Hands this device's cards to the next person, whose device will play them."""
    stage, seat, said = device.stage, device.seat, [statement(Kind.LEAVE)]
    others = seats.staying(device.notes, stage, seat) if seat is not None else []
    if seat is None or not (stage.play and device.playing and others) or stage.over:
        return said
    heir = min(others, key=lambda person: (person - seat) % stage.players)
    kept = [each for each, keeper in enumerate(stage.keepers) if keeper == seat]
    if stage.version > 1:
        return [*(s for k in kept for s in _pass(device, stage.play, k, stage.keys[heir])), *said]
    hands = [device.hand(stage.play, each) if each in kept else None for each in range(5)]
    text = ",".join(hand.text if hand else "" for hand in hands)
    sealed = device.keys.seal(stage.keys[heir], text)
    return [*said, statement(Kind.OLD_HANDS, stage.play.deal, heir, sealed)]


def _announce_version(device: Device) -> list[Statement]:
    """A lobby is of the current version once its creator has said something about the pace."""
    if device.version == 1 and device.me == device.invitation.creator:
        return [lobby.choose_pace(device.history, "auto")]
    return []


def _open(device: Device) -> list[Statement]:
    """Publish all that this device knows of the hands of each finished round."""
    history, said = device.history, []
    for play in device.stage.done:
        said += [
            statement(Kind.OPEN, play.end, seat, hand.text)
            for seat in range(device.stage.players)
            if not history.opened(play, seat) and (hand := device.hand(play, seat))
        ]
        dealt = play.shuffle
        if isinstance(dealt, TwoStepShuffle) and not device.notes.by(
            device.me, Kind.SEED, dealt.id
        ):
            if device.me == dealt.plan.cutter:
                seed = dealing.cutter_seed(device, dealt.plan, dealt.public_key)
                said.append(statement(Kind.SEED, dealt.id, "cut", seed))
            if device.me == dealt.plan.dealer:
                seed = dealing.dealer_seed(device, dealt.plan.number)
                said.append(statement(Kind.SEED, dealt.id, "deal", seed))
    return said


def _stuck(device: Device) -> list[Statement]:
    play = device.stage.play
    for seat in device.to_decide():
        hand = play and device.hand(play, seat)
        if play and hand and turn.end_if_stuck(play.public, play.cards(seat, hand)).ending:
            return [statement(Kind.STUCK, device.stage.id, hand.text)]
    return []


def _change_seat(device: Device) -> list[Statement]:
    stage = device.stage
    change = None if stage.over else seats.due_change(device.notes, stage)
    if change is None:
        return []
    seat, taker = change
    if taker == seats.BOT and stage.version == 1:
        # In the words that an older page follows, and only when it races with nobody's move.
        if not (device.playing and seat in waiting.holding_up(device.history)):
            return []
        kept = [each for each, keeper in enumerate(stage.keepers) if keeper == seat]
        if stage.play and all(device.hand(stage.play, each) for each in kept):
            return [statement(Kind.OLD_RELIEVE, stage.id, seat, "play on")]
        if device.seat != stage.next_person(seat + 1):
            return []
    if device.playing or taker == device.me:
        return [statement(Kind.SEAT, stage.id, seat, taker)]
    return []


def _pass_hands(device: Device) -> list[Statement]:
    """Pass hands to whoever now plays them. A person's hand needs this player's agreement."""
    stage, notes, me, said = device.stage, device.notes, device.me, []
    if not stage.play or stage.over:
        return []
    for seat, key in enumerate(stage.keys):
        keeper = stage.keeper_key(seat)
        if seat in stage.people:
            agreed = keeper == stage.play.keys[seat]
        else:
            voted = me in notes.authors(Kind.VOTE, stage.changed[seat], seat)
            agreed = not key or voted or seats.has_left(notes, stage, seat)
        asking = [each for each, wanted in seats.requests(notes, stage) if wanted == seat]
        # An asker is sent its part with the agreement, as this device may be gone by the last.
        admitted = [k for k in (*asking, key) if me in notes.authors(Kind.ADMIT, "", seat, k)]
        for recipient in [keeper] * agreed + admitted:
            said += _pass(device, stage.play, seat, recipient)
    return said


def _pass(device: Device, play: Play, seat: int, recipient: str) -> list[Statement]:
    """Send the recipient what this device has of the seat's hand, unless they have it."""
    dealt, me = play.shuffle, device.me
    holders = dealt.plan.holders[seat] if isinstance(dealt, TwoStepShuffle) else ()
    if recipient in (me, *holders, *device.notes.authors(Kind.LEAVE)):
        return []
    sent = {
        said.fields[1]
        for author, said in device.notes.said(Kind.SEALED, dealt.id)
        if (author, said.fields[0], said.fields[2]) == (me, str(seat), address(recipient))
    }
    return [
        device.seal(dealt.id, seat, part, recipient, text)
        for part, text in _parts(device, play, seat).items()
        if text and not sent & {part, "hand"}
    ]


def _parts(device: Device, play: Play, seat: int) -> dict[Part, str]:
    if hand := device.hand(play, seat):
        return {"hand": hand.text}
    halves: tuple[Part, ...] = ("cut", "deal")
    return {half: next(device.unsealed(play, seat, half), "") for half in halves}
