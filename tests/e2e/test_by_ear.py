"""A player who has only the keyboard, the accessibility tree and the announcements."""

import re

from playwright.sync_api import expect

from tools.harness.games import finished_game

MOST_TABS = 120


class Listener:
    def __init__(self, table):
        self.page = table.page

    def tree(self):
        return self.page.locator("body").aria_snapshot()

    def offered(self, name):
        return re.search(f'button "({name})[^"]*"(?! \\[disabled)', self.tree())

    def wait_for(self, name):
        button = self.page.get_by_role("button", name=re.compile(f"^({name})"), disabled=False)
        expect(button.first).to_be_visible()

    def press(self, name):
        """Tabs on until the focus is on a button of this name."""
        self.wait_for(name)
        wanted = self.page.get_by_role("button", name=re.compile(f"^({name})"))
        for _ in range(MOST_TABS):
            if wanted.and_(self.page.locator(":focus")).count():
                self.page.keyboard.press("Enter")
                expect(self.page.locator("[data-held]")).to_have_count(0)
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}:\n{self.tree()}")

    def hears(self, words):
        """Said in a live region, and in one that Chromium's own tree has not made inert."""
        line = self.page.locator("[aria-live] p").filter(has_text=re.compile(words))
        tree = self.page.context.new_cdp_session(self.page)
        said = " ".join(line.text_content().split())
        nodes = tree.send("Accessibility.getFullAXTree")["nodes"]
        assert said in [node["name"]["value"] for node in nodes if not node["ignored"]]

    def follow_the_hint(self):
        self.page.keyboard.press("h")
        self.press("Show |Scout the \\d|Scout & Show")


def test_a_whole_game(sit):
    table = sit(speed="fast", lineup={"players": "2", "seat1": "easy"})
    player = Listener(table)
    player.press("Start game")
    while True:
        player.wait_for("Keep|Hint|Next round|Final result")
        if player.offered("Final result"):
            break
        if way_on := player.offered("Keep|Next round"):
            player.press(way_on[1])
        else:
            assert re.search(r'group "Your hand":\n +- button "\d', player.tree())
            player.follow_the_hint()
    player.press("Final result")
    mine, theirs = table.saved().game.totals()
    player.hears(f"win.* You {mine}, Fox {theirs}$")


def test_a_review_and_its_first_question(sit):
    player = Listener(sit(finished_game(2, 1)))
    player.press("Review")
    player.hears("Mistakes found: [1-9]")
    assert re.search(r"Chance of winning as each round began: \d+%", player.tree())
    player.press("Round \\d · Move")
    player.hears(r"Better: (showed|scouted).* chance of winning from \d")
    assert re.search(r'img "\d+(, \d+)+"', player.tree())  # the open hands
    player.press("Whole game")
    player.press("Learn from your mistakes")
    player.hears("In the game: .* Find something better")
    player.page.keyboard.press("h")
    player.press("Show |Scout the \\d|Scout & Show|Keep|Flip")
    player.hears("A good move|There is a better move")


def test_what_happens_in_a_sheet_is_heard_and_so_is_where_it_leads(sit):
    player = Listener(sit(finished_game(2, 1), permissions=["clipboard-write"]))
    for name in ("Final result", "Share", "Copy link"):
        player.press(name)
    player.hears("Copied")
    for name in ("Close", "Menu", "Tutorial"):
        player.press(name)
    player.hears("Round 1")


def test_a_puzzle(sit):
    player = Listener(sit())
    player.press("Puzzles")
    player.wait_for("Hint")
    player.page.keyboard.press("p")
    player.hears("Your hand: \\d")
    player.follow_the_hint()
    player.hears("Solved!")
