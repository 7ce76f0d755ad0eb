// Signing and encryption for one seat at one table.

import { isEphemeralKind } from "nostr-tools/kinds";
import * as nip44 from "nostr-tools/nip44";
import * as nostr from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const MAX_EVENT = 8192;

// For a message or a key that may be made up.
function orEmpty(attempt) {
  try {
    return attempt();
  } catch {
    return "";
  }
}

export const newKey = () => bytesToHex(nostr.generateSecretKey());
export const publicKey = (key) => orEmpty(() => nostr.getPublicKey(hexToBytes(key)));

export class Keys {
  #key;
  #cipherKey;
  #handled = new Set();
  #known = []; // the author and the text of each message that no later one repeats

  constructor(key, cipherKey) {
    [this.#key, this.#cipherKey] = [hexToBytes(key), hexToBytes(cipherKey)];
  }

  sign(template, text) {
    const content = nip44.encrypt(text, this.#cipherKey);
    const event = nostr.finalizeEvent({ ...JSON.parse(template), content }, this.#key);
    this.#learn(event, text);
    return JSON.stringify(event);
  }

  read = (content) => orEmpty(() => nip44.decrypt(content, this.#cipherKey));
  seal = (to, text) => orEmpty(() => nip44.encrypt(text, this.#between(to)));
  unseal = (from, sealed) => orEmpty(() => nip44.decrypt(sealed, this.#between(from)));

  /** As JSON: each event's id and time, then those that are genuine, ours and say something new. */
  sift(events) {
    return JSON.stringify([events.map((e) => [e.id, e.created_at]), this.#messages(events)]);
  }

  #messages(events) {
    const opened = [];
    for (const { id, pubkey, created_at, kind, tags, content, sig } of events) {
      const event = { id, pubkey, created_at, kind, tags, content, sig };
      const fresh = !this.#handled.has(mark(event)) && JSON.stringify(event).length <= MAX_EVENT;
      const text = fresh && this.read(content);
      if (text) opened.push([event, text]);
    }
    // Checking a signature is the slow part, and most messages only begin a longer one.
    return opened
      .sort((a, b) => b[1].length - a[1].length)
      .filter(([event, text]) => {
        if (this.#known.some((more) => more.startsWith(saying(event, text)))) {
          return this.#handled.add(mark(event)) && false;
        }
        return nostr.verifyEvent(event) && this.#learn(event, text);
      })
      .map(([event, text]) => [event.kind, event.pubkey, text, JSON.stringify(event)]);
  }

  /** `sift` will give again what it has given before. */
  forget() {
    this.#handled.clear();
    this.#known = [];
  }

  #between = (other) => nip44.getConversationKey(this.#key, other);

  #learn(event, text) {
    const said = saying(event, text);
    const kept = this.#known.filter((less) => !said.startsWith(less)).slice(-500);
    if (!isEphemeralKind(event.kind)) this.#known = [...kept, said];
    return this.#handled.add(mark(event));
  }
}

const saying = (event, text) => `${event.pubkey} ${text}\n`;
// Unlike an id, this cannot be claimed by a forgery that decrypts: it ends in the message's MAC.
const mark = (event) => `${event.kind} ${event.pubkey} ${String(event.content).slice(-48)}`;
