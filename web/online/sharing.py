"""A link to copy, share or scan."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import assert_never

import htpy as h
from htpy import Node
from markupsafe import Markup

from web.platform.online.network import Network
from web.share import sending
from web.ui.actions import Action
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.words.text import _


class CopyLink(Action, hook="copy-link"): ...


class ShareLink(Action, hook="share-link"): ...


LinkAction = CopyLink | ShareLink


def panel(context: Context, network: Network, link: str, look: str = "") -> Node:
    """`look` is that of the first button."""
    can_share = context.browser.can_share
    return h.div(".link-panel")[
        h.div(".qr", role="img", aria_label=_("QR code of the link"))[_drawn(network.qr, link)],
        h.div(".link-ways")[
            can_share and button(labelled("share", _("Share")), ShareLink(), look),
            button(labelled("link", _("Copy link")), CopyLink(), "" if can_share else look),
            h.input(
                type="text", readonly=True, value=link, dir="ltr", aria_label=_("Text to copy")
            ),
        ],
    ]


def apply(context: Context, action: LinkAction, link: str) -> None:
    match action:
        case CopyLink():
            sending.copy(context, link)
        case ShareLink():
            sending.send(context, link)
        case _:
            assert_never(action)


@lru_cache(maxsize=2)
def _drawn(qr: Callable[[str], list[list[bool]]], link: str) -> Markup:
    rows, strokes = qr(link), []
    for y, row in enumerate(rows):
        strokes.append(f"M0 {y}.5")
        strokes += [("h{}" if dark else "m{} 0").format(len([*run])) for dark, run in groupby(row)]
    # Scanners want four light modules all round, of which the rows bring one.
    svg = Markup('<svg viewBox="-3 -3 {0} {0}" shape-rendering="crispEdges"><path d="{1}"/></svg>')
    return svg.format(len(rows) + 6, "".join(strokes))
