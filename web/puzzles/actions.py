"""What can be done with puzzles, besides moving."""

from web.ui.actions import Action, Form


class NextPuzzle(Action, hook="next"): ...


class DailyPuzzle(Action, hook="daily-puzzle"): ...


class ShowThemes(Action, hook="puzzle"):
    """The hook that leads to a puzzle from elsewhere. At one, it opens the themes."""


class ShowMe(Action, hook="show-me"): ...


class ShowMore(Action, hook="sheet puzzle"): ...


class CopyLink(Action, hook="copy puzzle"): ...


class Analyse(Action, hook="analyse"): ...


class ChooseTheme(Action, hook="theme"):
    theme: str  # or nothing for all of them


class ChooseDifficulty(Action, hook="difficulty"):
    fields: Form


PuzzleAction = NextPuzzle | ShowThemes | ShowMe | ShowMore | CopyLink | Analyse
ThemesAction = NextPuzzle | DailyPuzzle | ChooseTheme | ChooseDifficulty
