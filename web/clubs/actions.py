"""What can be done on a club's screens."""

from web.ui.actions import Action, Form


class TypeNames(Action, hook="type-names"):
    fields: Form


class SaveNames(Action, hook="save-names"):
    fields: Form


class Choose(Action, hook="standings"):
    fields: Form


class NewTable(Action, hook="club-table"): ...


class JoinTable(Action, hook="join-table"):
    table: str


class ReviewGame(Action, hook="review"):
    game: str


class ConfirmGame(Action, hook="confirm-game"):
    game: str


class AskStrike(Action, hook="strike"):
    game: str


class MoreGames(Action, hook="more-games"): ...


class ShowMember(Action, hook="member"):
    member: str


class ShowClub(Action, hook="sheet club"): ...


class ShowInvitation(Action, hook="sheet invitation"): ...


class AskRemove(Action, hook="remove"):
    member: str


class AskChangeLink(Action, hook="change-link"): ...


class AskLeave(Action, hook="leave"): ...
