// The build bundles this file with the parts of the libraries that it names.

export { AbstractRelay } from "nostr-tools/abstract-relay";
export { isEphemeralKind } from "nostr-tools/kinds";
export * as nip44 from "nostr-tools/nip44";
export { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
export { bytesToHex, hexToBytes } from "nostr-tools/utils";
export { encode } from "uqr";
