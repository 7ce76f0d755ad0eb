"""The names of the course's chapters, which other features lead to."""

from scout.course.chapters import Chapter
from web.words.text import N_, _

_NAMES = {
    Chapter.FLIP: N_("Which way up"),
    Chapter.BUILD: N_("Scout to build"),
    Chapter.JOIN: N_("Close the gap"),
    Chapter.HOLD: N_("Keep your best set"),
    Chapter.SCOUT_OR_SHOW: N_("Scout or show?"),
    Chapter.SPEND: N_("Your one Scout & Show"),
    Chapter.FEED: N_("Mind the next player"),
    Chapter.ENDING: N_("Ending the round"),
    Chapter.LAST_ROUND: N_("The last round"),
    Chapter.TWO_PLAYERS: N_("The game for two"),
}


def chapter_name(chapter: Chapter) -> str:
    return _(_NAMES[chapter])
