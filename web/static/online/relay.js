// A connection to one relay, shared by every table, which comes back by itself and waits when told.

import { AbstractRelay } from "./libraries.js";

const PATIENCE = 10_000; // for a connection, an answer or the end of what is stored
const LONGEST_WAIT = 120_000;
const backOff = (first, failures) => Math.min(first * 2 ** failures, LONGEST_WAIT);

export class Relay {
  lines = new Set(); // told of each change, with `opened()`, `closed()` and `push()`
  failed = false; // the last attempt to connect
  #url;
  #socket = null;
  #retry;
  #failures = 0;
  #refusals = 0;
  #resting = false;

  constructor(url) {
    this.#url = url;
  }

  get ready() {
    return Boolean(this.#socket?.connected) && !this.#resting;
  }

  add(line) {
    this.lines.add(line);
    if (this.#socket?.connected) line.opened();
    else this.wake();
  }

  remove(line) {
    this.lines.delete(line);
    if (!this.lines.size) this.#hangUp();
  }

  // `afresh`: a socket may look open and be dead, as after a phone has slept.
  wake(afresh = false) {
    if (!this.lines.size || (this.#socket && !afresh)) return;
    this.#hangUp();
    this.failed = false;
    this.#connect();
  }

  subscribe(filters, handlers) {
    return this.#socket.subscribe(filters, { ...handlers, eoseTimeout: PATIENCE });
  }

  // Whether the relay has the event now: true, false, or undefined if it is worth another try.
  async publish(event) {
    const socket = this.#socket;
    try {
      await socket.publish(event);
      this.#refusals = 0;
      return true;
    } catch ({ message }) {
      if (/^duplicate:/.test(message)) return true;
      if (socket !== this.#socket) return undefined;
      if (/^(blocked|invalid|pow|restricted|auth-required|mute):/.test(message)) return false;
      if (message === "publish timed out") this.drop();
      else this.#rest();
      return undefined;
    }
  }

  // Try again later, and later still each time, until a connection has lasted.
  drop() {
    this.failed = true;
    this.#hangUp();
    this.#retry = setTimeout(() => this.#connect(), backOff(500, this.#failures++));
  }

  async #connect() {
    // Channels check signatures, and only of the messages that they have a use for.
    const socket = (this.#socket = new AbstractRelay(this.#url, { verifyEvent: () => true }));
    socket.publishTimeout = PATIENCE;
    socket.onnotice = () => {};
    socket.onclose = () => socket === this.#socket && this.drop();
    try {
      await socket.connect({ timeout: PATIENCE });
    } catch {
      return socket.onclose();
    }
    this.failed = false;
    this.#retry = setTimeout(() => (this.#failures = 0), PATIENCE);
    for (const line of this.lines) line.opened();
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    clearTimeout(this.#retry);
    for (const line of this.lines) line.closed();
    socket?.close();
  }

  #rest() {
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      for (const line of this.lines) line.push();
    }, backOff(2000, this.#refusals++));
  }
}
