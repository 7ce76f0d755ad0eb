"""The chapter of the course that teaches each idea, and each kind of decision."""

from scout.coach.explanation import Idea
from scout.coach.skill import Kind
from scout.course.chapters import Chapter

_IDEAS = {
    Chapter.FLIP: (
        Idea.FLIP_FOR_SET,
        Idea.FLIP_TO_JOIN,
        Idea.FLIP_FOR_FEWER_LOOSE,
        Idea.FLIP_FOR_OPEN_ENDS,
    ),
    Chapter.BUILD: (Idea.BUILD, Idea.KEEP_OPEN_ENDS),
    Chapter.JOIN: (Idea.JOIN, Idea.PREPARE_TO_JOIN),
    Chapter.HOLD: (
        Idea.HOLD,
        Idea.KEEP_WHOLE,
        Idea.KEEP_STRONGER,
        Idea.SHED_LOOSE,
        Idea.SHED_MORE,
        Idea.SHOW_STRONGER,
    ),
    Chapter.SCOUT_OR_SHOW: (Idea.SHOW_NOW, Idea.CAPTURE_ALL, Idea.DO_NOT_OFFER, Idea.NOTHING),
    Chapter.SPEND: (Idea.SPEND, Idea.SAVE_SCOUT_AND_SHOW, Idea.SCOUT_AND_SHOW_NOW),
    Chapter.FEED: (Idea.DO_NOT_FEED, Idea.LEAVE_HARDER, Idea.LEAVE_BEATABLE),
    Chapter.ENDING: (
        Idea.STOP_RIVAL,
        Idea.KEEP_ROUND_OPEN,
        Idea.LAST_POINTS,
        Idea.GO_OUT,
        Idea.PREPARE_TO_GO_OUT,
        Idea.GO_UNBEATEN,
        Idea.DO_NOT_END_YET,
        Idea.LET_IT_END,
    ),
    Chapter.LAST_ROUND: (Idea.WIN_NOW, Idea.DO_NOT_LOSE_NOW, Idea.END_TO_WIN, Idea.PLAY_ON_TO_WIN),
    Chapter.TWO_PLAYERS: (Idea.SAVE_CHIPS, Idea.KEEP_A_CHIP),
}
_KINDS = {
    Kind.FLIP: Chapter.FLIP,
    Kind.ENDING: Chapter.ENDING,
    Kind.SCOUT_AND_SHOW: Chapter.SPEND,
    Kind.SHOW_OR_SCOUT: Chapter.SCOUT_OR_SHOW,
    Kind.WHICH_SHOW: Chapter.HOLD,
    Kind.WHICH_SCOUT: Chapter.BUILD,
}


def chapter_of(idea: Idea) -> Chapter:
    return next(chapter for chapter, ideas in _IDEAS.items() if idea in ideas)


def chapter_of_kind(kind: Kind) -> Chapter:
    return _KINDS[kind]
