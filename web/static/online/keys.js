// Signing and encryption for one seat at one table. All of it is nostr-tools'.

import {
  bytesToHex, finalizeEvent, generateSecretKey, getPublicKey, hexToBytes, nip44,
} from "./libraries.js";

export const STORED = 8264; // kinds that no NIP has claimed
export const FLEETING = 28264;

export const newKey = () => bytesToHex(generateSecretKey());

// Empty for something that is not a private key.
export function publicKey(key) {
  try {
    return getPublicKey(hexToBytes(key));
  } catch {
    return "";
  }
}

export class Keys {
  #key;
  #cipherKey;
  #lifetime;

  constructor(key, cipherKey, tag, lifetime) {
    this.#key = hexToBytes(key);
    this.#cipherKey = hexToBytes(cipherKey);
    this.#lifetime = lifetime;
    this.public = publicKey(key);
    this.tag = tag;
  }

  sign(text, kind = STORED) {
    const now = Math.floor(Date.now() / 1000);
    const tags = [["t", this.tag], ["expiration", String(now + this.#lifetime)]];
    const content = nip44.encrypt(text, this.#cipherKey);
    return JSON.stringify(finalizeEvent({ kind, created_at: now, tags, content }, this.#key));
  }

  // These three give "" for what they cannot do, as with a message or a key that is made up.
  read(content) {
    return orEmpty(() => nip44.decrypt(content, this.#cipherKey));
  }

  seal(recipient, text) {
    return orEmpty(() => nip44.encrypt(text, nip44.getConversationKey(this.#key, recipient)));
  }

  unseal(sender, sealed) {
    return orEmpty(() => nip44.decrypt(sealed, nip44.getConversationKey(this.#key, sender)));
  }
}

function orEmpty(attempt) {
  try {
    return attempt();
  } catch {
    return "";
  }
}
