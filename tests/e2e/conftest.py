"""The built site under a sub-path, and pages that fail their test if anything goes wrong."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.browser import chromium
from tools.harness.host import Host
from tools.harness.ntfy import NtfyServer
from tools.harness.relay import Relay
from tools.harness.table import TablePage, stored
from tools.site.build import build
from web.saves.settings import Settings

expect.set_options(timeout=30_000)  # starting Python takes a while on a busy machine

PHONE = {"width": 390, "height": 844}
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""


class Problems:
    """Collects CSP violations, HTTP errors, console errors, exceptions and outside requests."""

    def __init__(self):
        self.seen = []
        self._expected = []

    def expect(self, *patterns):
        """Let problems that match any of these regular expressions pass."""
        self._expected += patterns

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._expected)]

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.seen.append(f"exception: {error.error}"))
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "ws://127.0.0.1:", "blob:", "data:")):
            self.seen.append(f"outside request: {request.url}")

    def _on_response(self, response):
        if response.status >= 400:
            self.seen.append(f"HTTP {response.status}: {response.url}")


@pytest.fixture(scope="session")
def idle_relays():
    """The two relays that the site is built for. A test that needs them starts them."""
    return Relay(), Relay()


@pytest.fixture(scope="session")
def ntfy_server():
    with NtfyServer() as server:
        yield server


@pytest.fixture(scope="session")
def site(tmp_path_factory, idle_relays, ntfy_server):
    """The folder of the built site. SCOUT_SITE names one that is already built."""
    if "SCOUT_SITE" in os.environ:
        return Path(os.environ["SCOUT_SITE"]).resolve()
    folder = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCOUT_RELAYS", ",".join(relay.url for relay in idle_relays))
        build(folder, ntfy_server.url)
    return folder


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def url(host):
    return host.url


@pytest.fixture
def problems():
    return Problems()


@pytest.fixture
def new_context(browser, host, problems):
    """Makes a fresh browser profile from Playwright's options. It closes before `host` does."""
    contexts = []

    def new_context(**options):
        context = browser.new_context(**{"viewport": PHONE, "locale": "en-GB", **options})
        problems.watch(context)
        contexts.append(context)
        return context

    yield new_context
    unexpected = problems.unexpected()
    for context in contexts:
        context.close()
    assert unexpected == []


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def sit(new_context, url):
    """Opens a saved session in a new profile. Options are the page's settings, or Playwright's."""

    def sit(session=None, service_workers="block", **options):
        settings = {name: options.pop(name) for name in Settings._fields if name in options}
        page = new_context(service_workers=service_workers, **options).new_page()
        return TablePage(page, url).open(stored(session) if session else {}, **settings)

    return sit
