"""All the relays that the page was built for."""

from web.online.relays.clock import RelayClock
from web.online.relays.pacing import Dials
from web.online.relays.relay import Relay
from web.platform.online.network import Network


class Relays:
    def __init__(self, network: Network) -> None:
        self.network, self.dials, self.clock = network, Dials(), RelayClock(network)
        self.all = [Relay(self, url) for url in network.relays]
        network.on_return(self.wake)

    @property
    def any_works(self) -> bool:
        return any(relay.socket and not relay.failed for relay in self.all)

    def wake(self, afresh: bool = True) -> None:
        for relay in self.all:
            relay.wake(afresh)
