"""What falls to a device without anybody's deciding: to start, open, relieve and deal."""

from scout.online import lobby
from scout.online.device import Device
from scout.online.hands import deal_hands
from scout.online.statements import Kind, Statement, statement
from scout.rules import turn
from scout.rules.cards import Card, Cards, deck


def automatic_steps(device: Device) -> list[Statement]:
    """What to say next. Saying it may bring more."""
    if not device.stage.keys:
        return lobby.start_rematch(device.history, device.keys.public)
    if not device.playing:
        return []
    return _open(device) or _stuck(device) or _relieve(device) or _deal(device)


def goodbye(device: Device) -> list[Statement]:
    """Hands this device's cards to the next person, whose device will play them."""
    stage, seat, said = device.stage, device.seat, [statement(Kind.LEAVE)]
    heir = _heir(device, seat) if seat is not None and device.playing else None
    if stage.play and heir is not None:
        hands = [device.hand(stage.play, each) for each in range(stage.players)]
        said.append(device.parcel(stage.play.deal, heir, hands))
    return said


def _open(device: Device) -> list[Statement]:
    return [
        statement(Kind.OPEN, play.end, seat, hand)
        for play in device.stage.done
        for seat in range(device.stage.players)
        if not device.history.opened(play, seat) and (hand := device.hand(play, seat))
    ]


def _stuck(device: Device) -> list[Statement]:
    play = device.stage.play
    for seat in device.to_decide():
        hand = play and device.hand(play, seat)
        if play and hand and turn.end_if_stuck(play.public, play.cards(seat, hand)).ending:
            return [statement(Kind.STUCK, device.stage.id, hand)]
    return []


def _relieve(device: Device) -> list[Statement]:
    """Only once the game waits for that person, so that it races with nobody's move."""
    stage, history = device.stage, device.history
    for seat in history.holding_up():
        if seat == device.seat:
            continue
        if history.has_left(stage, seat) and _heir(device, seat) == device.seat:
            kept = [each for each in range(stage.players) if stage.keeper(each) == seat]
            held = stage.play and all(device.hand(stage.play, each) for each in kept)
            return [statement(Kind.RELIEVE, stage.id, seat, "play on" if held else "deal again")]
        if history.voted_out(stage, seat) and not history.has_left(stage, seat):
            return [statement(Kind.RELIEVE, stage.id, seat, "deal again")]
    return []


def _heir(device: Device, seat: int) -> int | None:
    stage = device.stage
    staying = [s for s in stage.people if s != seat and not device.history.has_left(stage, s)]
    return min(staying, key=lambda person: (person - seat) % stage.players, default=None)


def _deal(device: Device) -> list[Statement]:
    stage = device.stage
    if stage.play or stage.over or stage.dealer != device.seat or device.history.yet_to_open():
        return []
    hands = deal_hands(_stock(device), stage.players, device.seed("deal", stage.id))
    deal = statement(Kind.DEAL, stage.id, " ".join(c for h in hands for c in h.commitments()))
    said = [deal]
    for person in stage.people:
        theirs = [hand if stage.keeper(s) == person else None for s, hand in enumerate(hands)]
        said.append(device.parcel(deal.id, person, theirs))
    return said


def _stock(device: Device) -> Cards:
    """Two players' second round is dealt from the cards that their first did not use."""
    stage = device.stage
    used: set[Card] = set()
    if stage.players == 2 and stage.done:
        hands = [device.history.opened(stage.done[0], seat) for seat in (0, 1)]
        used = {card.upright() for hand in hands if hand for card in hand.dealt}
        used |= stage.done[0].public.seen()
    return tuple(card for card in deck(stage.players) if card not in used)
