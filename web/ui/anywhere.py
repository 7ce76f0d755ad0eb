"""The actions that any screen may offer. `web.app.page` applies them."""

from web.ui.actions import Action


class Back(Action, hook="back"): ...


class Dismiss(Action, hook="dismiss"): ...


class Retry(Action, hook="retry"): ...


class Update(Action, hook="update"): ...


class GoHome(Action, hook="home"): ...


class GoToDaily(Action, hook="daily"):
    day: str  # the ISO date that its button names, if any


class Invite(Action, hook="invite"): ...


class Find(Action, hook="find"): ...


class GoToCalendar(Action, hook="calendar"): ...


class GoToClub(Action, hook="club"):
    club_id: str  # empty to found one


class GoToCourse(Action, hook="course"):
    chapter: str  # or nothing for the list of them


class GoToDevices(Action, hook="devices"): ...


class GoToGames(Action, hook="games"): ...


class GoToPuzzle(Action, hook="puzzle"): ...


class GoToChapterPuzzles(Action, hook="practise"):
    chapter: str


class GoToAnalysis(Action, hook="analysis"): ...


class GoToTour(Action, hook="tour"): ...


class GoToTutorial(Action, hook="tutorial"): ...


class GoToPad(Action, hook="pad"):
    pad_id: str  # or nothing for the one in progress


class ShowMenu(Action, hook="sheet menu"): ...


class ShowRules(Action, hook="sheet rules"): ...


class ShowRuling(Action, hook="sheet ruling"): ...


class ShowQuestions(Action, hook="sheet questions"): ...


class ShowSettings(Action, hook="sheet settings"): ...


class ShowProfile(Action, hook="sheet profile"): ...


class ShowKeys(Action, hook="sheet keys"): ...


class ShowStorage(Action, hook="sheet storage"): ...


class ShowImport(Action, hook="sheet open"): ...


class Export(Action, hook="export"): ...


class OpenFile(Action, hook="open-file"):
    data: bytes


class OpenGame(Action, hook="open"):
    game_id: str


class OpenTable(Action, hook="open-table"):
    table_id: str


class PutAwayTable(Action, hook="put-away"):
    table_id: str


class AskDelete(Action, hook="ask-delete"):
    game_id: str


class AskDeletePad(Action, hook="ask-delete-pad"):
    pad_id: str


class DownloadSave(Action, hook="download-save"):
    game_id: str


Anywhere = (
    Back
    | Dismiss
    | Retry
    | Update
    | GoHome
    | GoToDaily
    | Invite
    | Find
    | GoToCalendar
    | GoToClub
    | GoToCourse
    | GoToDevices
    | GoToGames
    | GoToPuzzle
    | GoToChapterPuzzles
    | GoToAnalysis
    | GoToTour
    | GoToTutorial
    | GoToPad
    | ShowMenu
    | ShowRules
    | ShowRuling
    | ShowQuestions
    | ShowSettings
    | ShowProfile
    | ShowKeys
    | ShowStorage
    | ShowImport
    | Export
    | OpenFile
    | OpenGame
    | OpenTable
    | PutAwayTable
    | AskDelete
    | AskDeletePad
    | DownloadSave
)
