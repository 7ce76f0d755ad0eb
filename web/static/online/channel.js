// One table's messages over all the relays. Python says which to keep; this sees that they arrive.

import { FLEETING, STORED } from "./keys.js";
import { verifyEvent } from "./libraries.js";
import { Line } from "./line.js";

const MAX_EVENT = 8192;
const GRACE = 4000; // ms for another device's message to reach a relay before we pass it on

export class Channel {
  #keys;
  #python = () => {};
  #lines;
  #kept = new Map(); // by the event's JSON
  #handled = new Set();
  #authors;
  #everyone = true;
  #status = "";
  #reporting;

  constructor(relays, keys, creator) {
    this.#keys = keys;
    this.#authors = [creator];
    this.#lines = relays.map((relay) => new Line(relay, this));
  }

  // `python` is called with a kind, "letters", "fleeting" or "status", and JSON.
  open(python) {
    this.#python = python;
    for (const line of this.#lines) line.relay.add(line);
  }

  close() {
    this.#python = () => {};
    for (const line of this.#lines) {
      line.closed();
      line.relay.remove(line);
    }
    this.#lines = [];
  }

  keep(json, text) {
    const event = JSON.parse(json);
    const kept = { event, text, due: event.pubkey === this.#keys.public || !this.#heardLive(event) };
    this.#kept.set(json, kept);
    const push = () => {
      kept.due = true;
      for (const line of this.#lines) line.push();
    };
    if (event.pubkey === this.#keys.public) this.#status = ""; // Python now waits to hear
    if (kept.due) queueMicrotask(push); // once Python has dropped what this one replaces
    else setTimeout(push, GRACE);
    this.report();
  }

  drop(json) {
    this.#kept.delete(json);
  }

  // Once the seats are fixed, nobody else can crowd their messages out of a relay's answer.
  restrict(authors) {
    this.#authors = authors.split(" ");
    this.#everyone = false;
    this.#handled.clear();
    queueMicrotask(() => this.#lines.forEach((line) => line.synced && line.opened()));
  }

  flash(text) {
    const event = JSON.parse(this.#keys.sign(text, FLEETING));
    for (const { relay } of this.#lines) if (relay.ready) relay.publish(event);
  }

  // The rest is for lines.

  filters() {
    const table = { kinds: [STORED, FLEETING], "#t": [this.#keys.tag] };
    const theirs = { ...table, authors: this.#authors };
    return this.#everyone ? [table, theirs] : [theirs];
  }

  // What every relay should have, our own newest first.
  due() {
    const events = [...this.#kept.values()].filter(({ due }) => due).map(({ event }) => event);
    const foreign = ({ pubkey }) => pubkey !== this.#keys.public;
    return events.reverse().sort((a, b) => foreign(a) - foreign(b));
  }

  receive(events) {
    const known = [...this.#kept.values()].map(({ event, text }) => [event.pubkey, text]);
    const letters = [];
    for (const { event, text, mark, json } of this.#opened(events)) {
      // Checking a signature is the slow part, and most messages only begin a longer one.
      const adds = !known.some(([by, more]) => by === event.pubkey && `${more}\n`.startsWith(`${text}\n`));
      if (adds && !verifyEvent(event)) continue;
      this.#handled.add(mark);
      if (!adds) continue;
      const letter = [event.pubkey, text, json];
      if (event.kind === FLEETING) this.#python("fleeting", JSON.stringify(letter));
      else known.push(letter), letters.push(letter);
    }
    if (letters.length) this.#python("letters", JSON.stringify(letters));
  }

  report() {
    this.#reporting ??= setTimeout(() => {
      this.#reporting = undefined;
      const lines = this.#lines;
      const own = [...this.#kept.values()].filter(({ event }) => event.pubkey === this.#keys.public);
      const status = JSON.stringify({
        connected: lines.some((line) => line.synced),
        settled: lines.every((line) => line.synced || line.relay.failed),
        sent: own.every(({ event }) => lines.some((line) => line.stores && line.has.has(event.id))),
      });
      if (status !== this.#status) this.#python("status", (this.#status = status));
    });
  }

  #heardLive(event) {
    return this.#lines.some((line) => line.has.has(event.id));
  }

  // Those that are new and were encrypted to this table, longest first.
  #opened(events) {
    const opened = [];
    for (const { id, pubkey, created_at, kind, tags, content, sig } of events) {
      const event = { id, pubkey, created_at, kind, tags, content, sig };
      const mark = `${kind} ${pubkey} ${String(content).slice(-48)}`; // it ends in its own MAC
      if (this.#handled.has(mark)) continue;
      const json = JSON.stringify(event);
      const text = json.length <= MAX_EVENT && this.#keys.read(content);
      if (text) opened.push({ event, text, mark, json });
    }
    return opened.sort((a, b) => b.text.length - a.text.length);
  }
}
