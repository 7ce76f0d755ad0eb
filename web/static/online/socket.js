// One connection to one relay. Python decides what to ask, what to send and when to try again.

import { AbstractRelay } from "nostr-tools/abstract-relay";

const PATIENCE = 10_000; // ms for a connection, an answer, or the end of what is stored
const MOST_STORED = 5000;

// Sends at once, and not after the handler that made a move has also drawn it.
class PromptRelay extends AbstractRelay {
  async send(message) {
    if (this.connected) this.ws.send(message);
  }
}

export class Socket {
  #relay;
  #listening = new Map(); // by keys

  constructor(url) {
    // `Keys.sift` checks signatures, and only of the messages that there is a use for.
    const relay = (this.#relay = new PromptRelay(url, { verifyEvent: () => true }));
    Object.assign(relay, { publishTimeout: PATIENCE, baseEoseTimeout: PATIENCE, onnotice() {} });
    this.lost = new Promise((resolve) => (relay.onclose = this.giveUp = resolve));
    this.opened = relay.connect({ timeout: PATIENCE }).then(() => true, () => false);
  }

  /** Resolves to "" if the relay takes the event, and otherwise to why not. */
  publish = (event) =>
    this.#relay.publish(JSON.parse(event)).then(() => "", (error) => error.message || "error:");

  /** Resolves to the stored events. With `listener`, later events follow until `hush`. */
  ask(keys, filters, listener) {
    let stored = [];
    return new Promise((resolve) => {
      const subscription = this.#relay.subscribe(JSON.parse(filters), {
        onevent(event) {
          if (!stored) listener?.([event]);
          else if (stored.length < MOST_STORED) stored.push(event);
        },
        oneose() {
          if (!subscription.closed) resolve(stored);
          stored = null;
          if (!listener) end(subscription);
        },
        onclose: () => this.giveUp(),
      });
      if (listener) this.#listening.set(keys, subscription);
    });
  }

  hush(keys) {
    end(this.#listening.get(keys));
    this.#listening.delete(keys);
  }

  close = () => this.#relay.close();
}

function end(subscription) {
  if (!subscription || subscription.closed) return;
  subscription.onclose = undefined;
  subscription.close();
}
