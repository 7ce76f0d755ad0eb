import json
import subprocess
from pathlib import Path

from scout import link
from tests import positions
from tools.harness.browser import find_firefox


def test_a_game_starts_plays_and_resumes_in_firefox(url):
    firefox = find_firefox()
    assert firefox, "No Firefox was found. Run `make browsers`."
    script = Path(__file__).with_name("firefox.js")
    # Set cards, so that the round cannot happen to end before the person's second turn.
    deal = f"{url}#deal={link.pack(positions.dealt('', '', '', ''))}"
    seen = json.loads(subprocess.check_output(["node", script, firefox, deal], timeout=600))
    assert seen["errors"] == []
    assert seen["dealt"] != seen["played"]
    assert seen["played"] == seen["resumed"]
    assert seen["cached"]
