"""The progress bar and the failure panel. They are built into the shell, and boot.js works them."""

from htpy import Renderable, button, div, fragment, h2, p, progress

from web.words.text import _


def loading() -> Renderable:
    causes = {
        "webassembly": _(
            "This browser cannot run WebAssembly, which the game needs. "
            "Update the browser, or turn WebAssembly on in its security settings."
        ),
        "old": _(
            "This browser is too old for the game. "
            "It needs Safari 16.4, Chrome 112, Firefox 121 or later."
        ),
        "host": _(
            "The wrong file arrived for a part of the game. If this network has a sign-in page, "
            "sign in first. Otherwise, the site is missing a file."
        ),
        "download": _("A part of the game could not be downloaded. Check your connection."),
        "stall": _("Nothing has loaded for 30 seconds. Check your connection."),
        "crash": _("Something went wrong while the game was starting."),
    }
    return fragment[
        progress("#progress", value="0", aria_label=_("Loading the game")),
        p(".invited-note.headline")[_("You are invited to play SCOUT")],
        p(".loading-note", role="status")[_("Loading the game")],
        div("#failure.failure", role="alert", hidden=True)[
            h2[_("The game could not start")],
            [p(data_cause=cause, hidden=True)[text] for cause, text in causes.items()],
            p("#failure-detail", dir="ltr", lang="en"),
            button("#retry", type="button")[_("Try again")],
        ],
    ]
