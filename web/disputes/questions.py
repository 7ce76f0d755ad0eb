"""The questions that tables argue about. A test plays out each answer."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from web.ui.anywhere import ShowRules, ShowRuling
from web.ui.parts import button, labelled, remembered
from web.words.text import N_, _


class RuleQuestion(NamedTuple):
    text: str
    yes: bool
    why: str
    ours: bool = False  # the rulebook does not settle all of it


SETS = {
    "flip_some": RuleQuestion(
        N_("May I flip only some of my cards?"),
        False,
        N_("It is the whole hand or nothing, and only before the round’s first move."),
    ),
    "wrap": RuleQuestion(
        N_("Do a 10 and a 1 make a run?"),
        False,
        N_("A run rises or falls by one all the way, so 3, 4, 3 is no run either."),
    ),
    "direction": RuleQuestion(
        N_("Does a falling run beat the same run rising?"),
        False,
        N_("The sets are equally strong, and a tie does not win."),
    ),
    "low_pair": RuleQuestion(
        N_("Do two 1s beat a 9 and a 10?"),
        True,
        N_("At equal size a match beats any run. Any run of three beats any pair."),
    ),
    "passing": RuleQuestion(
        N_("May I pass?"),
        False,
        N_("You show or you scout. On an empty table you must show."),
    ),
}
SCOUTING = {
    "middle": RuleQuestion(
        N_("May I scout a card from the middle of a set?"),
        False,
        N_("Only from an end. It goes anywhere in your hand, either way up."),
    ),
    "remainder": RuleQuestion(
        N_("After a scout, is it enough to beat what is left?"),
        True,
        N_("Take the 8 from an 8 and a 9, and a single 10 beats the 9."),
    ),
    "use_scouted": RuleQuestion(
        N_("In Scout & Show, must I show the card that I scouted?"),
        False,
        N_("You may show it or keep it, as long as your set beats what is left."),
    ),
    "chip": RuleQuestion(
        N_("Does Scout & Show give the owner of the set a chip?"),
        True,
        N_("And you capture what is left. It counts as a show, so the owner’s set is beaten."),
    ),
    "go_out": RuleQuestion(
        N_("May I empty my hand with Scout & Show?"),
        True,
        N_("Show your whole hand, with the scouted card in it, and the round is over."),
    ),
}
ENDING = {
    "last_card": RuleQuestion(
        N_("Everyone else scouts, and the last takes the last card. Is the round over?"),
        True,
        N_("Nobody beat the set, so its owner’s hand costs nothing."),
        ours=True,
    ),
    "empty_early": RuleQuestion(
        N_("The table is scouted empty before everyone has had a turn. Is the round over?"),
        False,
        N_("The next player must show, and any set will do."),
    ),
    "exemption": RuleQuestion(
        N_("When a set goes unbeaten, is the last scouter’s hand free too?"),
        False,
        N_("Only the owner of the set pays nothing. Some translations get this wrong."),
    ),
    "table_cards": RuleQuestion(
        N_("Does my last set on the table count as captured?"),
        False,
        N_("Cards on the table score nothing, for anyone."),
    ),
    "tie": RuleQuestion(N_("Is there a tie-break?"), False, N_("Equal totals share the win.")),
}
TWO_PLAYERS = {
    "again": RuleQuestion(
        N_("Is it still my turn after I scout?"),
        True,
        N_("Each scout costs you a chip, and your opponent gains nothing."),
    ),
    "stuck": RuleQuestion(
        N_("I have no chip and cannot show. Is the round over?"),
        True,
        N_("At once, even straight after your own scout. Your opponent’s hand costs nothing."),
        ours=True,
    ),
}
TOPICS = {
    N_("Hands and sets"): SETS,
    N_("Scouting"): SCOUTING,
    N_("The end of a round"): ENDING,
    N_("Two players"): TWO_PLAYERS,
}


@remembered
def questions() -> Node:
    return h.div(".rules.questions")[
        [[h.h3[_(topic)], h.dl[map(_entry, asked.values())]] for topic, asked in TOPICS.items()],
        h.div(".menu")[
            button(labelled("hand", _("Does this beat that?")), ShowRuling()),
            button(labelled("book", _("How to play")), ShowRules()),
        ],
    ]


def _entry(question: RuleQuestion) -> Node:
    ours = (
        question.ours
        and h.small[" ", _("The rulebook leaves part of this open, and this is how we play it.")]
    )
    answer = h.strong[_("Yes.") if question.yes else _("No.")]
    return [h.dt[_(question.text)], h.dd[answer, " ", _(question.why), ours]]
