"""The ways into each part of the game, as the first screen and the menu both draw them."""

import htpy as h
from htpy import Node

from scout.course.chapters import Chapter
from scout.levels import OPPONENTS
from scout.rules.standings import rank
from web.home.progress import Progress
from web.saves.clubs import Membership
from web.saves.daily import number as daily_number
from web.ui import anywhere as do
from web.ui.actions import Action
from web.ui.icons import icon
from web.ui.parts import button
from web.ui.scores import opponent_face
from web.words import daily as daily_words
from web.words.names import level_name, points
from web.words.text import _, isolate


def group(heading: str, *content: Node) -> Node:
    return h.section(".group")[h.h2[heading], content]


def row(*buttons: Node) -> Node:
    return h.div(".discs")[buttons]


def disc(
    name: str, label: str, action: Action, note: str = "", done: bool = False, look: str = ""
) -> Node:
    """An icon on a disc, whose colour goes by the icon, over a label."""
    content = [h.i[icon(name), done and _tick()], h.span[label], bool(note) and h.small[note]]
    return button(content, action, f"disc on-{name} {look}".strip())


def tour(progress: Progress) -> Node:
    if not (opponent := progress.opponent):
        picture = h.i(".on-crown")[icon("crown")]
        return h.div(".ticket")[
            _ticket(picture, _("The tour"), _("You have beaten them all!"), do.GoToTour())
        ]
    # Translators: {name} is the next opponent on the tour.
    note = _("Next up: {name} ({number} of {all})").format(
        name=isolate(level_name(opponent)), number=OPPONENTS.index(opponent) + 1, all=len(OPPONENTS)
    )
    return h.div(".ticket")[_ticket(opponent_face(opponent), _("The tour"), note, do.GoToTour())]


def daily(progress: Progress) -> Node:
    """Today's deal, with the calendar and the streak on its stub."""
    day, played, streak = progress.day, progress.daily, progress.streak
    done = bool(played and played.over)
    if played and done:
        totals = played.totals
        note = daily_words.standing(rank(totals, 0), len(totals), points(totals[0]))
    else:
        note = _("Continue") if played else _("The same cards for everyone")
    picture = h.i(".on-calendar")[icon("calendar"), done and _tick()]
    title = daily_words.title(daily_number(day) if day else None)
    stub: Node = [icon("flame"), h.b(aria_hidden="true")[streak]]
    words = daily_words.streak(streak) if streak else _("Calendar and streak")
    return h.div(class_=["ticket", {"alight": streak > 0}])[
        _ticket(picture, title, note, _todays_deal(progress)),
        button([stub, h.span(".sr-only")[words]], do.GoToCalendar(), "stub", title=words),
    ]


def first_daily(progress: Progress) -> Node:
    return disc("calendar", _("Daily deal"), _todays_deal(progress))


def online(clubs: tuple[Membership, ...]) -> Node:
    return [
        disc("people", _("Invite friends"), do.Invite()),
        disc("globe", _("Find an opponent"), do.Find()),
        [*map(club, clubs)] or disc("tent", _("Start a club"), do.GoToClub("")),
    ]


def club(membership: Membership) -> Node:
    return disc("tent", membership.name or _("Club"), do.GoToClub(membership.id))


def tutorial() -> Node:
    return disc("learn", _("Tutorial"), do.GoToTutorial())


def course(progress: Progress) -> Node:
    done = progress.chapters
    note = _("{number} of {all}").format(number=done, all=len(Chapter)) if done else ""
    return disc("hint", _("Course"), do.GoToCourse(""), note, done == len(Chapter))


def puzzles(progress: Progress) -> Node:
    note = _("Rating {rating}").format(rating=progress.rating) if progress.rating else ""
    return disc("puzzle", _("Puzzles"), do.GoToPuzzle(), note, progress.puzzle_done)


def games() -> Node:
    return disc("chart", _("Your games"), do.GoToGames())


def real_cards(with_analysis: bool = True) -> Node:
    return [
        disc("scores", _("Score pad"), do.GoToPad("")),
        with_analysis and disc("eye", _("Analysis board"), do.GoToAnalysis()),
        disc("hand", _("Does this beat that?"), do.ShowRuling()),
    ]


def _todays_deal(progress: Progress) -> Action:
    return do.GoToDaily(str(progress.day or ""))


def _ticket(picture: Node, title: str, note: str, action: Action) -> Node:
    return button([picture, h.span[h.strong[title], " ", h.small[note]]], action)


def _tick() -> Node:
    return h.b(".tick", role="img", aria_label=_("Done"))[icon("tick")]
