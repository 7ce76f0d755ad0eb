"""What can be done with puzzles, besides moving."""

from web.ui.actions import Action, Form


class NextPuzzle(Action, hook="next"): ...


class DailyPuzzle(Action, hook="daily-puzzle"): ...


class ShowPuzzles(Action, hook="puzzle"):
    """The hook that leads here from elsewhere. At a puzzle, it opens their sheet."""


class CopyLink(Action, hook="copy puzzle"): ...


class Analyse(Action, hook="analyse"): ...


class Choose(Action, hook="choose-puzzles"):
    fields: Form


PuzzleAction = NextPuzzle | DailyPuzzle | ShowPuzzles | CopyLink | Analyse | Choose
