// What Python imports when a table is opened or joined. Nothing connects until a channel opens.

import { Channel } from "./channel.js";
import { Relay } from "./relay.js";

export * as attention from "./attention.js";
export { Keys, newKey, publicKey } from "./keys.js";
export { encode as qr } from "./libraries.js";

const NAP = 15_000; // hidden for longer than this, a phone may have lost its sockets unawares

const urls = document.querySelector("meta[name=relays]").content.split(" ");
const relays = urls.map((url) => new Relay(url));
let hiddenAt = 0;

export const channel = (keys, creator) => new Channel(relays, keys, creator);

export function reconnect(afresh = true) {
  for (const relay of relays) relay.wake(afresh);
}

addEventListener("online", () => reconnect());
addEventListener("offline", () => reconnect());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else reconnect(Date.now() - hiddenAt > NAP);
});
