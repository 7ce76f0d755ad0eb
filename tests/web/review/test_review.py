import json
import re
from pathlib import Path

import pytest

from scout import Scout, ScoutAndShow, Show, link
from scout.cli.report import report
from scout.coach.cost import cost
from scout.coach.decisions import decisions
from scout.review import explain, hint, judge
from scout.table.snapshot import Seating
from tests import positions
from tests.web.stand_in import Elements
from tools.harness.games import finished_game, long_round
from web.review import drawing
from web.review.analysis import round_analysis
from web.words.contrast import explained

FINISHED = finished_game(4, 1)


@pytest.fixture
def review(open_tab):
    tab = open_tab(FINISHED)
    tab.act("review")
    return tab


def mistakes():
    """The costliest first."""
    rounds = map(FINISHED.game.through, range(4))
    judged = [(*made, judge(*made)) for game in rounds for made in decisions(game, 0)]
    found = (each for each in judged if each[2].mistake)
    return sorted(found, key=lambda each: cost(each[2]), reverse=True)


def reason(view, played, verdict):
    return explained(Seating.at_home(FINISHED.players), view, explain(view, verdict.best, played))


def decide(tab, decision):
    if isinstance(decision, bool):
        tab.act("flip" if decision else "keep")
    else:
        tab.play(decision)


def test_the_page_and_the_command_line_find_the_same_losses_in_the_whole_game(open_tab):
    tab = open_tab(fragment="#game=" + link.pack(FINISHED))
    printed = re.findall(r"(?m)^ +\d+ +(\d+\.\d)  ", "\n".join(report(FINISHED)))
    assert tab.values("data-loss") == printed
    assert len(printed) == sum(e.seat == 0 for each in FINISHED.game.rounds for e in each.log)


def test_it_opens_on_the_three_worst_decisions_each_with_its_reason(review):
    reasons = [reason(*mistake) for mistake in mistakes()[:3]]
    assert re.search(".*".join(map(re.escape, reasons)), review.text)
    assert review.values("class").count("diagram played") == 3
    result = "won" if 0 in FINISHED.game.winners() else "lost"
    for words in (f"The game was {result} above all in round", "Best decision", "play this time"):
        assert words in review.text


def test_moves_are_ranked_by_the_chance_of_winning_and_not_by_points(open_tab):
    """This game's largest losses of points came in round 4, when it was already lost."""
    fragment = Path(__file__).with_name("lost-game.txt").read_text().strip()
    tab, session = open_tab(fragment=fragment), link.unpack(fragment.removeprefix("#game="))
    shown = re.findall(r"Round (\d) · Move (\d+)Chance of winning (\d+)% → (\d+)%Played", tab.text)
    falls = [int(best) - int(played) for _round, _move, best, played in shown]
    assert (len(shown), falls) == (3, sorted(falls, reverse=True))
    assert "4" not in [number for number, *_rest in shown]
    printed = re.findall(r"Round (\d), move (\d+): (\d+)% to (\d+)%", "\n".join(report(session)))
    assert printed == shown

    tab.act("learn")
    number, move, best, played = map(int, shown[0])
    decide(tab, session.game.rounds[number - 1].log[move - 1].move)
    assert f"It takes the chance of winning from {best}% to {played}%." in tab.text


def test_a_second_look_asks_nothing(review):
    losses = review.values("data-loss")
    review.requests.clear()
    review.act("back")
    review.act("review")
    assert (review.values("data-loss"), review.requests) == (losses, [])


def test_the_log_is_not_sent_again_for_every_move(open_tab, monkeypatch):
    monkeypatch.setattr("web.review.analysis.LOG_PER_MOVE", 10)
    monkeypatch.setattr("scout.review.judge", lambda *_: verdict)
    verdict, sent = judge(FINISHED.game.through(0).view(0), False), []
    for moves in (300, 900):
        tab, analysis = open_tab(), round_analysis(long_round(moves).game, 0)
        while not analysis.done:
            tab.loop.run_until_complete(analysis.judge_more(tab))
        sent.append(sum(len(json.dumps(request)) for request in tab.requests))
    assert sent[1] < 4 * sent[0]


def test_a_move_is_drawn_with_its_card_in_place():
    view = positions.to_beat_a_run().game.view(0)
    move = ScoutAndShow(Scout("right", True, 1), Show(0, 4))
    html = str(drawing.diagram(view, move, "Better"))
    marks = re.findall(r'<mark class="([a-z ]+)"><span class="card n(\d+)', html)
    assert marks[0] == ("leaving", "5")
    assert marks[1:] == [("raised", "5"), ("raised scouted", "6"), ("raised", "7"), ("raised", "8")]
    assert "Hand afterwards: 2, 2, 2, 2, 9, 6, 9, 6." in Elements(html).text


def test_the_flip_is_shown_both_ways_and_a_reload_stays_there(review):
    review.act("round", "1")
    hand = FINISHED.game.deal.rounds[1][0]
    for tab in (review, review.reload()):
        for side in (0, 1):
            assert ", ".join(str(card[side]) for card in hand) in tab.values("aria-label")


def test_learning_sets_each_mistake_until_a_good_move_is_found(review):
    asked, before = mistakes(), dict(review.storage.kept)
    review.act("learn")
    for number, (view, played, verdict) in enumerate(asked, 1):
        assert f"Mistake {number}/{len(asked)}" in review.reload().text
        decide(review, played)
        assert reason(view, played, verdict) in review.text
        assert "next" not in review.values("data-action")
        review.act("back")
        decide(review, verdict.best)
        assert "A good move" in review.text
        review.act("next")
    assert (review.phase, review.storage.kept) == ("review", before)


def test_the_answer_can_be_asked_for(review):
    review.act("learn")
    decide(review, mistakes()[0][1])
    assert "diagram better" not in review.values("class")
    review.act("reveal")
    assert "diagram better" in review.values("class")
    review.act("next")
    assert "Mistake 2/" in review.text


def test_any_move_can_be_tried_for_its_value(review):
    view, _ = decisions(FINISHED.game.through(1), 0)[2]
    review.act("decision", f"1 {len(view.log)}")
    review.act("try")
    for move in (view.legal_moves()[-1], hint(view)):
        review.play(move)
        assert f"of the round: {judge(view, move).played_points:+z.1f} points." in review.text
        review.act("back")
    review.act("back")
    assert review.page.go.screen.place().state == f"1 0 {len(view.log)}"
