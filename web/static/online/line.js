// One table's traffic with one relay: ask for everything, then put back whatever it lacks.

import { STORED } from "./keys.js";

const FULL_PAGE = 50; // a relay that gives this many may be holding more back
const MAX_PAGES = 20;

export class Line {
  synced = false;
  stores = false; // the relay has given a message back
  has = new Set();
  #refused = new Set();
  #subscriptions = new Set();
  #busy = false;

  constructor(relay, channel) {
    this.relay = relay;
    this.channel = channel;
  }

  // Nothing is asked for by time, since phones' clocks are often wrong.
  opened() {
    this.closed();
    this.has.clear();
    this.#refused.clear();
    this.#fetch(this.channel.filters(), 0);
  }

  closed() {
    const subscriptions = [...this.#subscriptions];
    this.#subscriptions.clear();
    for (const subscription of subscriptions) subscription.close();
    this.synced = false;
    this.channel.report();
  }

  async push() {
    if (this.#busy || !this.synced || !this.relay.ready) return;
    const event = this.channel.due().find(({ id }) => !this.has.has(id) && !this.#refused.has(id));
    if (!event) return;
    this.#busy = true;
    const taken = await this.relay.publish(event);
    this.#busy = false;
    if (taken !== undefined) (taken ? this.has : this.#refused).add(event.id);
    if (taken && !this.stores && this.synced) this.#ask([{ ids: [event.id] }], () => {});
    this.channel.report();
    this.push();
  }

  #fetch(filters, page) {
    const known = this.has.size;
    const listen = page === 0;
    this.#ask(filters, (events) => {
      if (events.length >= FULL_PAGE && this.has.size > known && page < MAX_PAGES) {
        const until = Math.min(...events.map((event) => event.created_at));
        return this.#fetch([{ ...filters[0], until }], page + 1);
      }
      this.synced = true;
      this.push();
    }, listen);
  }

  // What is stored goes to the channel all at once, and then to `done`.
  #ask(filters, done, listen = false) {
    let stored = [];
    const subscription = this.relay.subscribe(filters, {
      onevent: (event) => {
        if (event.kind === STORED) this.has.add(event.id);
        if (!stored) this.channel.receive([event]);
        else if (event.kind === STORED && stored.length < 5000) stored.push(event);
      },
      oneose: () => {
        if (!this.#subscriptions.has(subscription)) return;
        const events = stored;
        stored = null;
        this.stores ||= events.length > 0;
        if (!listen && this.#subscriptions.delete(subscription)) subscription.close();
        this.channel.receive(events);
        done(events);
        this.channel.report();
      },
      onclose: () => this.#subscriptions.has(subscription) && this.relay.drop(),
    });
    this.#subscriptions.add(subscription);
  }
}
