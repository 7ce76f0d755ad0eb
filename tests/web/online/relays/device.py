"""Someone who talks in channels, with no game."""

import pytest

from tests.web.online.network import Network
from web.online.relays.channel import Channel
from web.online.relays.relays import Relays
from web.saves.storage import Storage

HOUR, DAY = 3600, 86_400
eight_relays = pytest.mark.parametrize("internet", [8], indirect=True)


class Talk:
    """A reader that keeps every message."""

    def __init__(self, channel):
        self.channel, self.messages, self.signals = channel, channel.stored(), []
        self.reported = channel.connection
        channel.keep(self.messages)
        channel.open(self)

    def say(self, text):
        self.received([self.channel.sign(text)])

    def received(self, messages):
        self.messages += messages
        self.channel.keep(self.messages)
        self.reported = self.reported._replace(
            sent=self.reported.sent and self.channel.connection.sent
        )

    def signalled(self, message):
        self.signals.append(message.text)

    def connection_changed(self):
        self.reported = self.channel.connection


class Device:
    def __init__(self, tab, name, unreachable, channels):
        self.tab, self.name, self.wait = tab, name, tab.wait
        self._unreachable, self._channels, self.talks = unreachable, channels, []
        self.open()

    def open(self):
        """Or reload."""
        self.close()
        self.network = Network(self.tab.internet)
        self.network.unreachable = self._unreachable

        def start():
            relays, storage = Relays(self.network), Storage(self.tab.storage)
            self.talks = [
                Talk(Channel(relays, storage, f"name{at}", f"tag{at}", "cipher", self.name))
                for at in range(self._channels)
            ]

        self.do(start)

    def close(self):
        self.do(lambda: [talk.channel.close() for talk in self.talks])

    def do(self, action):
        self.tab._run(action)
        self.wait(0.001)  # which comes only once there is nothing else to do

    def say(self, *texts, channel=0):
        for text in texts:
            self.do(lambda text=text: self.talks[channel].say(text))

    def connect(self, online=True):
        self.network.online = online
        self.do(lambda: self.network.returned(True))

    @property
    def channel(self):
        return self.talks[0].channel

    @property
    def heard(self):
        return {message.text for talk in self.talks for message in talk.messages}

    @property
    def connection(self):
        assert self.talks[0].reported == self.channel.connection
        return self.channel.connection


def chat(*devices, turns=20, size=0, seconds=5, channel=0):
    """Enough for a channel to be past its beginning."""
    for turn in range(turns):
        speaker = devices[turn % len(devices)]
        speaker.say(f"{turn} in {channel} from {speaker.name}".ljust(size, "."), channel=channel)
        speaker.wait(seconds)


def set_all(relays, **behaviour):
    for relay in relays:
        vars(relay).update(behaviour)
