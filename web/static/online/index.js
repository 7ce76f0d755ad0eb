// What Python gets as `scout.site.scripts.online`: calls into nostr-tools and uqr.

export { Keys, newKey, publicKey } from "./keys.js";
export { encode as qr } from "uqr";
export { oprf } from "./ask-oprf.js";
