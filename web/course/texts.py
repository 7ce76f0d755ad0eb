"""What each chapter says. scout/course/rules.py plays the rules, and tools/course/cases.py counts
the figures: change them together.
"""

from typing import NamedTuple

from scout.course.chapters import Chapter
from web.words.text import N_


class Text(NamedTuple):
    idea: str
    rule: str
    caption: str  # of its picture
    figure: str


TEXTS = {
    Chapter.FLIP: Text(
        N_(
            "You show only one set a turn, so a hand that falls into few sets is a fast hand. "
            "Neighbours that fit matter more than high numbers."
        ),
        N_(
            "Count the sets each way up, with a lone card as one set. Take the way with fewer. "
            "If that is a tie, take the higher numbers."
        ),
        N_("Six sets as dealt. Flipped, only three."),
        N_("When one way up had fewer sets, Master chose it {percent}% of the time."),
    ),
    Chapter.BUILD: Text(
        N_(
            "A scout costs you a turn and gives a rival a chip, so make the card work. It is the "
            "only card that you ever get to place. One that fits a set leaves with that set."
        ),
        N_(
            "Look at both end cards, both ways up. Scout so that you hold the fewest sets. "
            "If that is a tie, make the strongest set."
        ),
        N_("Turn the 9 into a 5, and put it after the 4: a run of four."),
        N_("In {percent}% of its plain scouts, Master made a set of two or more with the card."),
    ),
    Chapter.JOIN: Text(
        N_(
            "When cards leave your hand, their neighbours meet. So a show can do two jobs: it "
            "captures the table, and it builds your next set for free."
        ),
        N_(
            "Look for cards that stand between two that belong together. Show those first, "
            "unless that costs you your biggest set."
        ),
        N_("Show the 5, and three 7s come together."),
        N_(
            "When Master showed a whole set and kept its biggest, and could choose whether to "
            "close a gap, it closed one {percent}% of the time."
        ),
    ),
    Chapter.HOLD: Text(
        N_(
            "Your big set will beat the table later too. Your small cards will not, so get rid "
            "of them while you can. A big set shown early also gives your rivals cards to scout."
        ),
        N_(
            "Keep your biggest set as long as other cards will do, and show the weakest that beat "
            "the table. If you must use your biggest set, show all of it."
        ),
        N_("The 6 is enough. The three 8s can wait."),
        N_(
            "When Master showed, and could choose whether to keep a biggest set of three or "
            "more, it kept it {percent}% of the time."
        ),
    ),
    Chapter.SCOUT_OR_SHOW: Text(
        N_(
            "A show wins cards and shrinks your hand. A scout grows your hand and pays a rival. "
            "Only a big set is worth that price, and only if there is time left to show it."
        ),
        N_(
            "Show when you can, unless a scout grows your biggest set. Then picture that set after "
            "each move: scout if it is longer by more cards than the show would capture. Once a "
            "rival is down to four cards, just show."
        ),
        N_("The 9 would beat the table, but the 5 makes a run of five. Take it."),
        N_(
            "With three or more players, when this rule said to scout rather than show, Master "
            "took a card {percent}% of the time."
        ),
    ),
    Chapter.SPEND: Text(
        N_(
            "Early in a round, a plain scout gets you the same card. Late in a round, every turn "
            "counts. And once the round is over, an unused Scout & Show is worth nothing."
        ),
        N_(
            "Once a rival is down to six cards, use it the first time that you cannot show. Use it "
            "too if it grows your biggest set, and leaves it three cards longer than a plain show "
            "would."
        ),
        N_("Only the 6s beat the table. Scout a fourth 6 instead, and show the 9."),
        N_(
            "When only Scout & Show could beat the table, Master kept to the six-card rule "
            "{percent}% of the time."
        ),
    ),
    Chapter.FEED: Text(
        N_(
            "Whatever you show, the next player gets to beat. A weak set is a gift to someone "
            "who is nearly out, and the round may end before you can show your good one."
        ),
        N_("Once a rival is down to two cards, stop saving. Show the strongest set that you can."),
        N_("A rival has one card left. It might beat the 5, but never the two 9s."),
        N_(
            "When Master showed with a rival down to two cards, and had a choice of sets, it "
            "chose its strongest {percent}% of the time."
        ),
    ),
    Chapter.ENDING: Text(
        N_(
            "When a round ends, each card in your hand costs a point. It also ends when everyone "
            "only scouts after a show. So take care when the set belongs to the player after you."
        ),
        N_(
            "Go out when you can. If your scout would end the round, show instead, "
            "with Scout & Show if need be."
        ),
        N_("A plain scout would end the round. Scout an 8 and show the 9 instead."),
        N_(
            "With three or more players, when a scout would have ended the round and Master "
            "could show instead, it showed {percent}% of the time."
        ),
    ),
    Chapter.LAST_ROUND: Text(
        N_(
            "In the last round, only the final totals matter. Going out is no good if it leaves "
            "you second. And a scout that ends the round is fine if it leaves you first."
        ),
        N_(
            "Before a move that would end the last round, add up everyone’s total. "
            "If you would win, end it. If you would lose, play on."
        ),
        N_("You could go out. But if that leaves you behind, show only the 6."),
        N_(
            "When one move would have ended the game as a loss and another would not, Master "
            "chose the other {percent}% of the time."
        ),
    ),
    Chapter.TWO_PLAYERS: Text(
        N_(
            "With two players, a scout costs you a chip, and you have only three. Each is a "
            "point. Once they are gone, any set that you cannot beat ends the round."
        ),
        N_(
            "Scout by choice only for a big set, as in chapter 5, but at any time in the round, "
            "and count the chip as one more card lost. Whenever you scout, take a card after "
            "which you can beat the rest."
        ),
        N_("The two 8s beat the table as it is. Keep your chips."),
        N_(
            "When Master began its turn with a chip and could beat the set on the table, it "
            "showed without scouting {percent}% of the time."
        ),
    ),
}
