from playwright.sync_api import expect

from scout.course.chapters import Chapter
from tests.e2e.stills import Still
from tests.e2e.test_access import AXE
from tests.e2e.test_online_screens import assert_all_fit, in_every_language
from tests.web.conftest import clock, open_tab  # noqa: F401
from tools.harness.hits import missed_buttons

VIOLATIONS = "async () => (await axe.run()).violations.map(({ id, nodes }) => id + nodes[0].html)"


def test_the_contents_and_every_chapter_fit(page, open_tab):  # noqa: F811
    still = Still(page)
    screens = ((name, open_tab(fragment=f"#course={name}")) for name in ("", *Chapter))
    assert_all_fit(still, in_every_language(still, screens))


def test_a_chapter_by_taps_and_keys_on_the_smallest_screen(sit):
    table = sit(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    page = table.page
    page.evaluate(AXE)

    def check(phase):
        table.until(phase)
        assert (missed_buttons(page), page.evaluate(VIOLATIONS)) == ([], [])

    page.evaluate("location.hash = 'course'")
    check("course")
    table.press("course", "build")
    check("chapter")
    table.press("exercise")
    for _ in range(3):
        page.keyboard.press("h")
        table.press("confirm")
        expect(page.locator("#exercise-result")).to_be_focused()
        check("puzzle")
        page.keyboard.press("n")
    expect(page.locator("h1")).to_have_text("Chapter 3 of 10")
    page.go_back()
    expect(page.locator(".chapters .done")).to_contain_text("Scout to build")
