"""The contents of the sheets that open over a screen."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.record import MAX_BYTES
from scout.rules.cards import deck
from scout.rules.view import View
from scout.session import Session
from web.settings import Settings
from web.text import LANGUAGES, _
from web.views import rules, scores
from web.views.cards import picture
from web.views.games import file_button
from web.views.parts import button, choice, labelled, options, segments
from web.views.scene import Standings
from web.words.names import Players, card_name, level_name, listed


class Sheet(NamedTuple):
    title: str
    content: Node


def menu() -> Sheet:
    items = [
        button(labelled("plus", _("New game")), "home"),
        button(labelled("calendar", _("Daily deal")), "daily"),
        button(labelled("chart", _("Your games")), "games"),
        button(labelled("book", _("How to play")), "sheet", "rules"),
        button(labelled("learn", _("Tutorial")), "tutorial"),
        button(labelled("settings", _("Settings")), "sheet", "settings"),
        button(labelled("keys", _("Keyboard")), "sheet", "keys"),
    ]
    return Sheet(_("Menu"), [h.div(".menu")[items], rules.credit()])


def how_to_play() -> Sheet:
    return Sheet(_("How to play"), rules.rules())


def score_sheet(standings: Standings, reviewable: bool) -> Sheet:
    review = (
        reviewable and bool(standings.scores) and button(labelled("chart", _("Review")), "review")
    )
    return Sheet(_("Scores"), [scores.sheet(standings), review])


def preferences(settings: Settings) -> Sheet:
    languages = {"auto": _("Same as the browser")} | LANGUAGES
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    switches = {
        "tracker": _("Card tracker: show scouted and captured cards"),
        "sound": _("Sounds"),
        "vibration": _("Vibrate on my turn"),
        "shortcuts": _("Single-key shortcuts"),
    }
    form = h.form(".settings", data_change="settings")[
        h.label(".field")[
            _("Language"),
            h.select(name="language", id="language")[options(languages, settings.language)],
        ],
        segments(_("Look"), "theme", themes, settings.theme),
        segments(_("Speed of the bots"), "speed", speeds, settings.speed),
        [
            choice("checkbox", key, "on", text, getattr(settings, key))
            for key, text in switches.items()
        ],
    ]
    return Sheet(_("Settings"), form)


def keys() -> Sheet:
    meanings = {
        "← →": _("Move along the cards, sets or gaps; move a scouted card; step through a review"),
        "↑ ↓": _("Move between the table, the hand, the sets and the buttons"),
        "Shift ← →": _("Select a range of cards"),
        "Space": _("Pick a card, a set, a number to scout, or a gap"),
        "Enter": _("Play what is selected"),
        "Esc": _("Cancel"),
        "T": _("Turn it"),
        "H": _("Hint"),
        "U": _("Undo"),
        "P": _("Read out the position"),
        "L": _("Moves"),
        "S": _("Scores"),
        "R": _("Review"),
        "M": _("Menu"),
        "?": _("Keyboard"),
    }
    rows = [[h.dt[h.kbd(dir="ltr")[key]], h.dd[meaning]] for key, meaning in meanings.items()]
    return Sheet(_("Keyboard"), h.dl(".keys")[rows])


def log(players: Players, view: View, most: int) -> Sheet:
    more = len(view.log) > most and button(_("Earlier moves"), "sheet", f"log {2 * most}")
    return Sheet(_("Moves"), [scores.log(players, view.log, most), more])


def tracker(view: View) -> Sheet:
    out = sorted(card.upright() for card in view.public.out)
    left_out = sorted(set(deck(5)) - set(deck(view.public.players)))
    groups = {_("Captured"): out, _("Not used with this many players"): left_out}
    content = [
        [
            h.h3[heading],
            h.ul(".pile")[
                [h.li[h.span(role="img", aria_label=card_name(c))[picture(c)]] for c in cards]
            ],
        ]
        for heading, cards in groups.items()
        if cards
    ]
    return Sheet(_("Out of play"), content or h.p[_("No card is out of play yet.")])


def question(title: str, text: str, yes: str) -> Sheet:
    buttons = h.div(".actions")[button(_("Not now"), "back"), button(yes, "accept", look="main")]
    return Sheet(title, [h.p[text], buttons])


def invitation(session: Session) -> str:
    seats = listed(level_name(p.level) if p.level else _("Person") for p in session.players)
    return _("At the table: {seats}. Your other games are kept.").format(seats=seats)


def share(text: str) -> Sheet:
    return Sheet(
        _("Share"),
        [
            h.div(".menu")[
                button(labelled("hand", _("Copy a link to try this deal")), "copy", "deal"),
                button(labelled("chart", _("Copy a link to review this game")), "copy", "game"),
                button(labelled("log", _("Copy the record")), "copy", "record"),
                button(labelled("download", _("Download the record")), "download-record"),
            ],
            h.textarea(readonly=True, rows=6, dir="ltr", aria_label=_("Text to copy"))[text],
        ],
    )


def unsaved() -> Sheet:
    why = _(
        "The browser’s storage is blocked or full. You can play on, but closing this tab will "
        "lose the game. Export your games to keep them, or delete old ones to make room."
    )
    ways = [
        button(labelled("download", _("Export everything")), "export"),
        button(labelled("chart", _("Your games")), "games"),
    ]
    return Sheet(_("Not being saved"), [h.p[why], h.div(".menu")[ways]])


def open_record() -> Sheet:
    form = h.form[
        h.label(".field")[
            _("Paste a record or a link"),
            h.textarea(name="record", rows=8, dir="ltr", spellcheck="false", id="pasted"),
        ],
        h.div(".actions")[
            file_button("book", _("Choose a file"), "open-file", MAX_BYTES),
            h.button(".main", type="submit", data_action="paste")[_("Open")],
        ],
    ]
    return Sheet(_("Open a record"), form)
