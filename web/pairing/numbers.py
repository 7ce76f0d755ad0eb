"""Which letters a device has heard, which it has missed, and what it must therefore say next."""

from web.pairing.letters import Letter, Say
from web.saves.pairing import Group


def has_heard(group: Group, device: str, number: int) -> bool:
    through, *later = group.heard.get(device, [0])
    return number <= through or number in later


def hearing(group: Group, me: str, device: str, letter: Letter) -> Group:
    if letter.say == Say.ASK and not has_heard(group, device, letter.number):
        group = needing(group, Say.HAVE)
    if device not in group.heard and not letter.leaving:
        group = needing(group, Say.HELLO)
    told = letter.latest | {device: letter.number}
    latest = {each: max(n, group.latest.get(each, 0)) for each, n in told.items() if each != me}
    through, *later = group.heard.get(device, [0])
    numbers = {*later, letter.number}
    while through + 1 in numbers:
        through += 1
    return group._replace(
        latest=group.latest | latest,
        heard=group.heard | {device: [through, *sorted(n for n in numbers if n > through)]},
        gone=sorted({*group.gone, *letter.gone, *[device] * bool(letter.leaving)} - {me}),
        answered=group.answered or me in letter.latest,
    )


def has_gap(group: Group) -> bool:
    return any(group.heard.get(device, [0])[0] < n for device, n in group.latest.items())


def asking(group: Group, now: int) -> Group:
    """It no longer waits for the letters that it has missed, but asks for whatever it lacks."""
    heard = {device: [number] for device, number in group.latest.items()}
    return needing(group._replace(heard=heard, asked=now, full=False), Say.ASK)


def needing(group: Group, say: Say) -> Group:
    order = [str(each) for each in Say]
    due = group.to_say if group.to_say in order else Say.HAVE
    return group._replace(to_say=max(due, str(say), key=order.index))
