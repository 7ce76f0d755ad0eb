import re

import pytest

from tools.site import online, shell


def allowed(monkeypatch, setting):
    """The relays in the page, which must be those in its policy."""
    monkeypatch.setenv("SCOUT_RELAYS", setting)
    html = shell.index("app", [], {})[0].decode()
    listed = re.search(r'name="relays" content="(.*?)"', html)[1]
    assert f"connect-src 'self' {listed};" in html
    assert set(re.findall(r"wss?://[^\s;\"]+", html)) == set(listed.split())
    return listed.split()


def test_a_site_names_the_relays_that_it_was_given_and_no_others(monkeypatch):
    setting = " ws://127.0.0.1:7001/, ws://127.0.0.1:7002,ws://127.0.0.1:7001,"
    assert allowed(monkeypatch, setting) == ["ws://127.0.0.1:7001", "ws://127.0.0.1:7002"]


@pytest.mark.parametrize("setting", ["", "relay", "http://a", "wss://*", "ws://a;x", 'ws://a/"'])
def test_what_is_not_a_relay_stops_the_build(monkeypatch, setting):
    with pytest.raises(SystemExit, match="SCOUT_RELAYS"):
        allowed(monkeypatch, setting)


def test_the_default_relays_are_all_encrypted(monkeypatch):
    monkeypatch.delenv("SCOUT_RELAYS", raising=False)
    assert {url[:6] for url in online.relays()} == {"wss://"}


def test_no_default_relay_is_one_that_is_known_to_refuse_drop_or_ban():
    known = {"wss://offchain.pub", "wss://purplerelay.com", "wss://relay.damus.io"}
    assert len(set(online.DEFAULT_RELAYS) - known) == len(online.DEFAULT_RELAYS) == 8


@pytest.mark.parametrize("server", ["http://127.0.0.1:7003", ""])
def test_a_site_names_the_ntfy_server_that_it_was_given_or_none(monkeypatch, server):
    monkeypatch.setenv("SCOUT_RELAYS", "ws://127.0.0.1:7001")
    monkeypatch.setenv("SCOUT_NTFY", server and f"{server}/")
    html = shell.index("app", [], {}, online.ntfy())[0].decode()
    assert f'name="ntfy" content="{server}"' in html
    assert f"connect-src 'self' ws://127.0.0.1:7001 {server}".strip() + ";" in html
    assert "ntfy.sh" not in html


@pytest.mark.parametrize("setting", ["ntfy", "ws://a", "https://*", "https://a;x", "https://a/b"])
def test_what_is_not_an_ntfy_server_stops_the_build(monkeypatch, setting):
    monkeypatch.setenv("SCOUT_NTFY", setting)
    with pytest.raises(SystemExit, match="SCOUT_NTFY"):
        online.ntfy()


def test_the_public_ntfy_server_is_the_default(monkeypatch):
    monkeypatch.delenv("SCOUT_NTFY", raising=False)
    assert online.ntfy() == "https://ntfy.sh"
