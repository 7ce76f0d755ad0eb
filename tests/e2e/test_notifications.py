"""From the tap that asks for notifications to the real service worker, through a stand-in ntfy."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.test_online import HIDE, relays  # noqa: F401
from tools.harness import friends
from tools.harness.hits import missed_buttons

# The one part that would need the browser maker's push service.
SUBSCRIPTIONS = """
const subscription = {
  toJSON: () => ({ endpoint: "https://fcm.googleapis.com/1", keys: { auth: "a", p256dh: "p" } }),
  unsubscribe: async () => sessionStorage.removeItem("subscribed"),
};
PushManager.prototype.subscribe = async () => ((sessionStorage.subscribed = 1), subscription);
PushManager.prototype.getSubscription = async () => sessionStorage.subscribed ? subscription : null;
"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.filter((each) => each.tag !== "test").map((each) => [each.title, each.body]);
}"""
TAP = """async () => {
  const notification = (await registration.getNotifications()).find((each) => each.data);
  await new Promise((waitUntil) => onnotificationclick({ notification, waitUntil }));
}"""


@pytest.fixture
def server(site, ntfy_server):
    named = re.search(r'name="ntfy" content="(.*?)"', (site / "index.html").read_text("utf-8"))[1]
    assert named == ntfy_server.url, "this test needs the site that it builds itself"
    return ntfy_server


def until(page, condition):
    for _ in range(600):
        if found := condition():
            return found
        page.wait_for_timeout(50)
    raise AssertionError("it never happened")


def test_a_closed_page_is_called_to_its_table(sit, relays, server, host, problems):  # noqa: F811
    problems.expect("favicon.ico")  # for the page that is only a picture
    problems.expect("Push API in incognito")  # the page that the tap opens has no stand-in for it
    ann, bob = sit(service_workers="allow", language="de"), sit()
    context = ann.page.context
    context.grant_permissions(["notifications"])
    ann.page.evaluate(f"() => {{ {SUBSCRIPTIONS} }}")
    # A page that does not run the game, from which to reach the service worker.
    ann.page.wait_for_selector("html[data-offline=ready]")
    outside = context.new_page()
    outside.goto(host.url + "icons/icon.svg")
    devtools, registrations = context.new_cdp_session(outside), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    devtools.send("ServiceWorker.enable")
    worker_id = until(outside, lambda: registrations)[0]["registrations"][0]["registrationId"]

    def deliver(payload):
        push = {"origin": host.origin, "registrationId": worker_id, "data": payload}
        devtools.send("ServiceWorker.deliverPushMessage", push)

    def next_push():
        return until(outside, lambda: server.pushes).pop(0)[1]

    def shown(*wanted):
        until(outside, lambda: list(wanted) in outside.evaluate(SHOWN))

    fragment = friends.invite(ann)
    assert server.ntfy.requests == []
    ann.press("notify")
    deliver(next_push())
    expect(ann.page.locator("[data-outcome]")).to_have_attribute("data-outcome", "arrived")
    assert missed_buttons(ann.page) == []
    ann.page.wait_for_timeout(1000)  # for the table to hear of it
    ann.page.evaluate(HIDE, True)
    ann.page.close()

    devtools.send("ServiceWorker.stopAllWorkers")
    friends.sit(bob, fragment, "Bob")
    deliver(call := next_push())
    shown("Kann es losgehen?", "Online-Tisch")
    assert "Bob" not in str(server.ntfy.requests)

    forged = json.loads(call)
    forged["message"]["message"] = "constructor"
    deliver(json.dumps(forged))
    shown("SCOUT", "Online-Tisch")
    deliver("not JSON")
    shown("SCOUT", "")
    deliver('{"event": "subscription_expiring"}')
    shown("SCOUT", "Benachrichtigungen pausieren, bis du wieder online spielst.")

    context.service_workers[-1].evaluate(TAP)
    expect(outside.locator("html")).to_have_attribute("data-phase", "lobby")
    expect(outside.locator(".guests")).to_contain_text("Bob")
