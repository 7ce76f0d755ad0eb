"""A game through a second relay program, over a network that fails without a word."""

from tools.harness import friends
from tools.harness.relay import OtherRelay
from tools.harness.tunnel import Tunnel

FAST_CLOCK = "{ const now = Date.now; Date.now = () => now() + 12 * 3_600_000 }"


def test_a_game_outlasts_a_silent_cut_and_a_clock_that_the_relay_refuses(sit, site, problems):
    problems.expect("WebSocket connection to 'ws://127.0.0.1:")  # the site's other relay is down
    listed = friends.relays_of(site)[0]
    with OtherRelay() as relay, Tunnel(listed.port, relay.port) as tunnel:
        ann, bob = sit(speed="fast"), sit(speed="fast")
        bob.page.add_init_script(FAST_CLOCK)
        bob.page.goto("about:blank")
        friends.start(ann, [bob], one_round=True)
        friends.play([ann, bob], moves=2)
        tunnel.cut()
        friends.play([ann, bob])
        assert len(friends.totals([ann, bob])) == 1
