"""A club's links. Each gives all those before it, and only the founder can make the next.

A link is packed as a table's invitation is, with the founder as its creator.
"""

from scout.online import invitation
from scout.online.digest import digest
from scout.online.invitation import SECRET_BYTES, Invitation, InvitationError, LinkFault

LAST = 30  # the number of a club's last link; the first is 0


def club_id(link: Invitation) -> str:
    return digest("club", link.creator, size=6)


def number(link: Invitation) -> int:
    return int(link.secret[-2:], 16)


def made(founder: str, private_key: str, wanted: int) -> Invitation:
    """Derive a link from the founder's key, so that all of the founder's devices agree."""
    return so_far(Invitation(_secret(private_key, LAST), founder))[wanted]


def so_far(link: Invitation) -> list[Invitation]:
    """From the club's first link to this one."""
    found = [link]
    for earlier in reversed(range(number(link))):
        found.append(Invitation(_secret(found[-1].secret, earlier), link.creator))
    return found[::-1]


def follows(link: Invitation, known: Invitation) -> bool:
    """Whether the founder of the club that is known has made this link since."""
    return number(link) <= LAST and known in so_far(link)[:-1]


def unpack(payload: str) -> tuple[Invitation, str]:
    """The link, and a member's key or "". Raises only `InvitationError`."""
    link, key = invitation.unpack(payload)
    if number(link) > LAST:
        raise InvitationError(LinkFault.DAMAGED)
    return link, key


def _secret(later: str, number: int) -> str:
    return digest("club link", later, size=SECRET_BYTES - 1) + f"{number:02x}"
