"""A relay in memory, which can be made to behave in the ways that real ones do."""

import time
from contextvars import Context

from web.online.relays.events import STORED

FOR_EVER = float("inf")


def true_time():
    return Context().run(time.time)  # in no tab


class Relay:
    def __init__(self):
        self.events, self.sockets = {}, []
        self.up = self.answers = self.stores = self.says_ok = True
        self.most = 500  # events for each filter
        self.most_subscriptions = self.most_filters = self.per_minute = FOR_EVER
        self.oldest = self.furthest_ahead = FOR_EVER  # seconds
        self.refusal = ""  # what it says to every event
        self.query_refusal = ""
        self.by_notice = False  # it refuses with a NOTICE alone
        self.offered = self.frames = 0
        self._taken_at = []

    def stop(self):
        self.up = False
        for socket in list(self.sockets):
            socket.drop()
        self.sockets.clear()

    def hear(self, socket, frame):
        match frame if self.answers else None:
            case ["EVENT", event]:
                self._take(socket, event)
            case ["REQ", name, *filters]:
                self._answer(socket, name, filters)
            case ["CLOSE", name]:
                socket.subscriptions.pop(name, None)

    def _take(self, socket, event):
        self.offered += 1
        if why := self._objection(event):
            socket.tell(*(["NOTICE"] if self.by_notice else ["OK", event["id"], False]), why)
            return
        self._taken_at.append(true_time())
        if self.says_ok:
            socket.tell("OK", event["id"], True, "")
        if event["id"] in self.events:
            return
        if self.stores and event["kind"] == STORED:
            self.events[event["id"]] = event
        for each in self.sockets:
            for name, filters in each.subscriptions.items():
                if any(_matches(event, wanted) for wanted in filters):
                    each.tell("EVENT", name, event)

    def _objection(self, event):
        now = true_time()
        self._taken_at = [at for at in self._taken_at[-100:] if at > now - 60]
        if not -self.furthest_ahead <= now - event["created_at"] <= self.oldest:
            return "invalid: created_at is out of range"
        if _expired(event):
            return "invalid: event expired"
        if len(self._taken_at) >= self.per_minute:
            return "rate-limited: slow down"
        return self.refusal

    def _answer(self, socket, name, filters):
        why = self.query_refusal
        if len(socket.subscriptions) >= self.most_subscriptions or len(filters) > self.most_filters:
            why = "error: too many"
        if why:
            socket.tell(*(["NOTICE"] if self.by_notice else ["CLOSED", name]), why)
            return
        socket.subscriptions[name], found = filters, {}
        for wanted in filters:
            if "ids" in wanted:
                events = [self.events[each] for each in wanted["ids"] if each in self.events]
            else:
                events = [event for event in self.events.values() if _matches(event, wanted)]
            events = sorted((e for e in events if not _expired(e)), key=lambda e: -e["created_at"])
            found |= {
                e["id"]: e for e in events[: min(self.most, wanted.get("limit") or self.most)]
            }
        for event in found.values():
            socket.tell("EVENT", name, event)
        socket.tell("EOSE", name)


def _expired(event):
    return int(dict(event["tags"])["expiration"]) < true_time()


def _matches(event, wanted):
    given = {
        "#t": event["tags"][0][1],
        "authors": event["pubkey"],
        "kinds": event["kind"],
        "ids": event["id"],
    }
    timely = wanted.get("since", 0) <= event["created_at"] <= wanted.get("until", FOR_EVER)
    return timely and all(
        name not in wanted or value in wanted[name] for name, value in given.items()
    )
