// Signing and encryption for one key in one channel.

import * as nip44 from "nostr-tools/nip44";
import * as nostr from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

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

  constructor(key, cipherKey) {
    [this.#key, this.#cipherKey] = [hexToBytes(key), hexToBytes(cipherKey)];
  }

  sign = (template, text) =>
    this.#signed({ ...JSON.parse(template), content: nip44.encrypt(text, this.#cipherKey) });
  signAsIs = (template) => this.#signed(JSON.parse(template));
  verify = (event) => orEmpty(() => nostr.verifyEvent(JSON.parse(event)));

  read = (content) => orEmpty(() => nip44.decrypt(content, this.#cipherKey));
  seal = (to, text) => orEmpty(() => nip44.encrypt(text, this.#between(to)));
  unseal = (from, sealed) => orEmpty(() => nip44.decrypt(sealed, this.#between(from)));

  #signed = (template) => JSON.stringify(nostr.finalizeEvent(template, this.#key));
  #between = (other) => nip44.getConversationKey(this.#key, other);
}
