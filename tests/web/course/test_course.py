import pytest

from scout.course.chapters import EXERCISES, Chapter
from scout.course.student import Student
from scout.puzzles.puzzle import options, solves
from scout.rules.moves import Scout
from tests.web.stand_in import Elements
from tools.course.exercises import teaches
from web.course import data
from web.course.applied import applied
from web.saves import backup, course
from web.ui.places import Place, Route


def decide(tab, decision):
    if isinstance(decision, bool):
        tab.act("flip" if decision else "keep")
    else:
        tab.play(decision)


def press_main(tab):
    found = Elements(tab.frame.html).found
    (main,) = [each for each in found if "main" in each.get("class", "").split()]
    tab.act(main["data-action"], main.get("data-value", ""))


def solve(tab, chapter, number):
    tab.act("course", chapter)
    tab.act("exercise", str(number))
    decide(tab, data.exercises(chapter)[number].answers[0])


@pytest.mark.parametrize("chapter", Chapter)
def test_each_exercise_follows_from_the_rules_and_shows_its_chapter(chapter):
    exercises = data.exercises(chapter)
    assert len(exercises) == EXERCISES
    for each in exercises:
        if chapter is Chapter.FLIP:
            assert each.answers == (Student().flip(each.view),)
        else:
            assert all(solves(each, move) for move in Student().choices(each.view))
            assert all(teaches(chapter, each.view, move) for move in each.answers)


@pytest.mark.parametrize("chapter", Chapter)
def test_each_figure_backs_its_rule_and_is_on_its_page(open_tab, chapter):
    counts = data.figure(chapter)
    assert counts["cases"] >= 20
    assert counts["by_rule"] > counts["cases"] / 2
    text = open_tab(fragment=f"#course={chapter}").text
    assert f"{counts['by_rule'] / counts['cases']:.0%}" in text
    assert f"itself: {counts['cases']}." in text


def test_the_main_button_leads_through_the_whole_course(open_tab):
    tab = open_tab(fragment="#course")
    press_main(tab)
    for chapter in Chapter:
        assert tab.page.go.screen.place() == Place(Route.COURSE, chapter)
        for exercise in data.exercises(chapter):
            press_main(tab)
            assert "Solved!" not in tab.text
            wrong = next(each for each in options(exercise.view) if not solves(exercise, each))
            decide(tab, wrong)
            rule = applied(chapter, exercise.view, exercise.answers[0])
            assert f"Try again. {rule}" in tab.text
            assert course.read(tab.page.context.saves.storage).next is chapter
            decide(tab, exercise.answers[0])
            assert f"Solved! {rule}" in tab.text
        assert "Chapter done!" in tab.text
        press_main(tab)
    assert "You have finished the course" in tab.text
    assert tab.requests == []


def test_a_solved_position_stays_solved_in_a_reload_and_the_chapter_goes_on_from_it(open_tab):
    tab = open_tab()
    solve(tab, Chapter.FLIP, 0)
    tab = tab.reload()
    assert "Solved!" in tab.text
    tab.act("course", "")
    assert "1/3" in tab.text
    press_main(tab)
    press_main(tab)
    assert tab.page.go.screen.place() == Place(Route.EXERCISE, "flip", "1|")


def test_a_chapter_is_not_done_until_every_position_is(open_tab):
    tab = open_tab()
    solve(tab, Chapter.HOLD, EXERCISES - 1)
    assert "Chapter done!" not in tab.text
    press_main(tab)
    assert tab.page.go.screen.place() == Place(Route.EXERCISE, "hold", "0|")


def test_progress_on_two_devices_adds_up_and_leads_to_the_puzzles(open_tab):
    here, there = open_tab(), open_tab()
    for number in range(EXERCISES):
        solve(there if number else here, Chapter.JOIN, number)
    here.choose_file(backup.export(there.page.context.saves))
    progress = course.read(here.page.context.saves.storage)
    assert (progress.done, progress.next) == ([Chapter.JOIN], Chapter.FLIP)
    here.act("course", "join")
    here.act("practise", "join")
    place = here.page.go.screen.place()
    assert (place.route, place.state) == (Route.PUZZLE, "chapter:join|")


def test_a_hint_gives_the_answer_and_the_rule_is_at_hand(open_tab):
    tab = open_tab(fragment="#course=build")
    press_main(tab)
    tab.act("lesson")
    assert "Look at both end cards" in tab.text
    tab.act("back")
    tab.act("hint")
    tab.act("confirm")
    assert isinstance(tab.page.go.screen.mode.table.solution, Scout)


def test_a_link_to_no_chapter_says_so_and_lists_them(open_tab):
    tab = open_tab(fragment="#course=juggling")
    assert (tab.phase, "There is no such chapter" in tab.text) == ("course", True)
