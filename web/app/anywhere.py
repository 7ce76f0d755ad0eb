"""What the actions that any screen may offer do."""

from collections.abc import Callable
from datetime import date
from typing import Any, assert_never

from web.app import sheets
from web.help import keys, rules
from web.platform.browser import BrowserError
from web.saves import backup, daily, pads, seen, tables
from web.settings.profile import ProfileSheet
from web.settings.sheet import Preferences
from web.share.incoming import ImportSheet, open_file
from web.ui import anywhere as do
from web.ui.actions import Part
from web.ui.begin import begin_daily
from web.ui.context import Context
from web.ui.places import HOME, Place, Route
from web.ui.screen import Leaflet, Screen
from web.words.errors import backup_has_keys, not_loaded
from web.words.text import _


class AnywhereActions(Part[do.Anywhere]):
    def __init__(self, context: Context, screen: Callable[[], Screen[Any]]) -> None:
        self._context, self._screen = context, screen

    def apply(self, action: do.Anywhere) -> None:
        context, go = self._context, self._context.go
        match action:
            case do.Back():
                go.back()
            case do.Dismiss():
                context.notice = None
            case do.Retry():
                context.cancel_work()
                self._screen().start()
            case do.Update():
                self._ask_update()
            case do.GoHome():
                go.to(HOME)
            case do.GoToDaily(day):
                begin_daily(context, date.fromisoformat(day) if day else context.today)
            case do.Invite():
                go.to(Place(Route.NEW_TABLE))
            case do.Find():
                go.to(Place(Route.FIND))
            case do.GoToCalendar():
                go.to(Place(Route.CALENDAR))
            case do.GoToClub(club_id):
                go.to(Place(Route.CLUB, club_id))
            case do.GoToCourse(chapter):
                go.to(Place(Route.COURSE, chapter))
            case do.GoToDevices():
                go.to(Place(Route.PAIR))
            case do.GoToGames():
                go.to(Place(Route.GAMES))
            case do.GoToPuzzle():
                go.to(Place(Route.PUZZLE))
            case do.GoToChapterPuzzles(chapter):
                go.to(Place(Route.PUZZLE, f"chapter:{chapter}"))
            case do.GoToAnalysis():
                go.to(Place(Route.ANALYSIS))
            case do.GoToTour():
                go.to(Place(Route.TOUR))
            case do.GoToTutorial():
                go.to(Place(Route.TUTORIAL))
            case do.GoToPad(pad_id):
                go.to(Place(Route.PAD, pad_id))
            case do.ShowMenu():
                online = self._screen().place().route is Route.TABLE
                go.sheet = sheets.menu(context, online)
            case do.ShowRules():
                go.sheet = Leaflet(_("How to play"), rules.rules)
            case do.ShowRuling() | do.ShowQuestions():
                context.spawn(lambda: self._settle(action))
            case do.ShowKeys():
                go.sheet = Leaflet(_("Keyboard"), keys.keys)
            case do.ShowStorage():
                go.sheet = Leaflet(_("Storage"), lambda: sheets.storage(context.saves.storage))
            case do.ShowSettings():
                go.sheet = Preferences(context)
            case do.ShowProfile():
                go.sheet = ProfileSheet(context)
            case do.ShowImport():
                go.sheet = ImportSheet(context)
            case do.OpenFile(data):
                open_file(context, data)
            case do.Export():
                context.download("backup", "json", backup.export(context.saves))
                if backup.holds_keys(context.saves.storage):
                    context.tell(backup_has_keys())
            case do.DownloadSave(game_id):
                context.download("save", "json", context.saves.text(game_id) or "")
            case do.OpenGame(game_id):
                if save := context.load(game_id):
                    go.to(Place(Route.REVIEW if save.session.game.over else Route.GAME, game_id))
            case do.OpenTable(table_id):
                go.to(Place(Route.TABLE, table_id))
            case do.PutAwayTable(table_id):
                tables.put_away(context.saves.storage, table_id)
            case do.AskDelete(game_id):
                why = _("It won’t count in your results any more. This cannot be undone.")
                context.ask(_("Delete this game?"), why, _("Delete"), lambda: self._delete(game_id))
            case do.AskDeletePad(pad_id):
                why = _("This cannot be undone.")
                context.ask(_("Delete this game?"), why, _("Delete"), lambda: self._drop(pad_id))
            case _:
                assert_never(action)

    async def _settle(self, action: do.ShowRuling | do.ShowQuestions) -> None:
        context = self._context
        try:
            await context.browser.load("disputes")
        except BrowserError as error:
            context.tell(not_loaded(error))
        else:
            from web.disputes.questions import questions
            from web.disputes.ruling import RulingSheet

            ruling = isinstance(action, do.ShowRuling)
            context.go.sheet = (
                RulingSheet(context) if ruling else Leaflet(_("Questions"), questions)
            )
        context.redraw()

    def _drop(self, pad_id: str) -> None:
        pads.delete(self._context.saves.storage, pad_id)
        self._screen().storage_changed()

    def _ask_update(self) -> None:
        context = self._context
        warning = _("Nothing is being saved: updating now would wipe this game.")
        kept = _("You won’t lose any games.") if context.saves.storage.saving else warning
        context.ask(_("A new version is ready"), kept, _("Update"), context.browser.apply_update)

    def _delete(self, game_id: str) -> None:
        saves = self._context.saves
        save = saves.readable(game_id)
        saves.delete(game_id)
        if save and save.session.game.rounds[0].log:
            seen.remember(saves, save.session.game.deal)
            daily.keep_day(saves, save)
        self._screen().storage_changed()
