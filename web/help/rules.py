"""The rules, with pictures."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.notation import parse_cards
from scout.rules.cards import ALL_CARDS, HAND_SIZE, PLAYER_COUNTS, deck
from web.ui import brackets
from web.ui.anywhere import ShowQuestions, ShowRuling
from web.ui.cards import strip
from web.ui.icons import icon
from web.ui.parts import button, labelled, remembered, scrolling
from web.words.text import _, isolate


def _cards(text: str, marked: range = range(0)) -> Node:
    return strip(parse_cards(text), marked)


def _figure(caption: str, *parts: Node) -> Node:
    return h.figure[h.div(dir="ltr")[parts], h.figcaption[caption]]


class Section(NamedTuple):
    heading: str
    content: tuple[Node, ...]


def _section(heading: str, *content: Node) -> Section:
    return Section(heading, content)


def _drawn(sections: list[Section]) -> Node:
    return [[h.h3(tabindex="-1")[heading], content] for heading, content in sections]


@remembered
def rules() -> Node:
    sections = _sections()
    jumps = [h.button(type="button", data_jump=str(n))[s.heading] for n, s in enumerate(sections)]
    return h.div(".rules")[
        h.p[
            _(
                "Play sets of cards, each stronger than the last, and empty your hand. The catch: "
                "you may never reorder it."
            )
        ],
        h.div(".contents", role="group", aria_label=_("Contents"))[jumps],
        h.div(".menu")[
            button(labelled("hand", _("Does this beat that?")), ShowRuling()),
            button(labelled("people", _("Rules that people argue about")), ShowQuestions()),
        ],
        _drawn(sections),
    ]


def _sections() -> list[Section]:
    arrow = h.span(".sign", aria_hidden="true")["→"]
    beats = h.span(".sign", aria_hidden="true")[">"]
    return [
        _section(
            _("Your hand"),
            h.p[
                _(
                    "Each card has two numbers, and only the large one counts. Before a round you "
                    "may flip your whole hand, once."
                )
            ],
            _figure(
                _("A hand, and the same hand flipped"),
                _cards("7/2 7/4 1/3"),
                arrow,
                _cards("2/7 4/7 3/1"),
            ),
        ),
        _section(
            _("Show"),
            h.p[
                _(
                    "On your turn, show one card, or neighbouring cards that are equal (a match) "
                    "or that rise or fall by one (a run). Your set must beat the one on the "
                    "table, and you capture the cards that it beats."
                )
            ],
            h.p[_("Nobody may pass. On an empty table you must show, and any set will do.")],
            _figure(_("More cards beat fewer"), _cards("2/6 3/9 4/1"), beats, _cards("8/3 8/5")),
            _figure(
                _("At equal size, a match beats a run"),
                _cards("1/4 1/7"),
                beats,
                _cards("9/2 10/5"),
            ),
            _figure(
                _("Then higher numbers win; a tie does not"),
                _cards("6/1 5/8"),
                beats,
                _cards("4/9 5/2"),
            ),
        ),
        _section(
            _("Or scout"),
            h.p[
                _(
                    "Take a card from either end of the set on the table, and put it anywhere in "
                    "your hand, either way up. The owner of the set gains a chip."
                )
            ],
            _figure(
                _("The 5 is turned into a 6, and fills a gap"),
                _cards("3/10 4/8 5/6", range(2, 3)),
                arrow,
                _cards("5/1 6/5 7/3 8/2", range(1, 2)),
            ),
            h.p[_("What is left still belongs to its owner, and is now the set to beat.")],
            _figure(
                _("Without its 8, this run is a single 9"),
                _cards("8/1 9/2", range(1)),
                arrow,
                _cards("9/2"),
            ),
        ),
        _section(
            _("Or Scout & Show"),
            h.p[
                _(
                    "Once a round, you may scout and then show in the same turn. The show has to "
                    "beat what is left on the table."
                )
            ],
        ),
        _section(
            _("The end of a round"),
            h.p[
                _(
                    "A round ends when someone shows their last card, or when everyone else has "
                    "only scouted since a show, even if the last of them took its last card."
                )
            ],
            h.p[
                _(
                    "You score a point for each captured card and each chip, and lose one for "
                    "each card in your hand. If your set ended the round unbeaten, your hand "
                    "costs nothing."
                )
            ],
            h.p[
                _(
                    "Cards on the table score nothing. Chips and Scout & Show start afresh every "
                    "round, and the next player starts it."
                )
            ],
        ),
        *_by_players(),
        _section(
            _("Reading the table"),
            h.ul(".legend")[
                [
                    h.li[icon(name), meaning]
                    for name, meaning in (
                        ("hand", _("Cards in hand")),
                        ("captured", _("Captured")),
                        ("chip", _("Chips")),
                        ("bolt", _("Scout & Show unused")),
                        ("tent", _("Owns the set on the table")),
                    )
                ]
            ],
            h.p[
                _(
                    "In a seat’s corner are the points from earlier rounds and, in colour, this "
                    "round so far. Tap a seat to see how they add up."
                )
            ],
            brackets.explained(),
        ),
    ]


@remembered
def by_players() -> Node:
    """All that depends on the number of players. The tutorial ends with it."""
    return _drawn(_by_players())


def _by_players() -> list[Section]:
    return [
        _section(
            _("The whole game"),
            h.p[
                _(
                    "There are as many rounds as players. The highest total wins, and a tie is "
                    "shared."
                )
            ],
            h.p[_("The deck has 45 cards: one for each pair of different numbers from 1 to 10.")],
            _decks(),
        ),
        _section(
            _("Two players"),
            h.p[
                _(
                    "Each of you has three chips a round, and there is no Scout & Show. A scout "
                    "costs you a chip, gives your opponent nothing, and you move again. The round "
                    "also ends when the player to move has no chip and cannot show. Chips left "
                    "over are points."
                )
            ],
            h.p[
                _(
                    "If the round ends that way, the owner of the set pays nothing for their hand. "
                    "Each of the two rounds uses half of the deck."
                )
            ],
        ),
    ]


def _decks() -> Node:
    headings = (_("Players"), _("Cards in hand"), _("Left out"))
    rows = [
        h.tr[h.th(scope="row")[players], h.td[HAND_SIZE[players]], h.td[_left_out(players)]]
        for players in PLAYER_COUNTS
    ]
    head = h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]]
    return scrolling(_("Players"), h.table[head, h.tbody[rows]])


def _left_out(players: int) -> str:
    match [card for card in ALL_CARDS if card not in deck(players)]:
        case []:
            return _("None")
        case [card]:
            return isolate(str(card))
        case _:
            return _("Every card with a 10")


@remembered
def credit() -> Node:
    return h.p(".credit")[
        _("An unofficial version of SCOUT, a game by Kei Kajino, published by Oink Games."),
        " ",
        h.a(href="notices.txt")[_("Licences")],
        h.span(".offline-ready")[_("Ready to play offline.")],
    ]
