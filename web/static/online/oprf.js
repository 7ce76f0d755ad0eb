// The calls of `scout/online/oprf.py`, each a few calls into RFC 9497 as @noble/curves has it.

import { ristretto255_oprf } from "@noble/curves/ed25519.js";
import { base64nopad, hex, utf8 } from "@scure/base";

const { voprf } = ristretto255_oprf;
const { encode, decode } = base64nopad;
const OUTPUT_BYTES = 12;

const keyPair = (seed) => voprf.deriveKeyPair(hex.decode(seed), utf8.decode("SCOUT deal"));
const output = (bytes) => hex.encode(bytes.subarray(0, OUTPUT_BYTES));

// The blind comes from the caller, so that the cutter's work can be done again and checked.
function blind([text, randomness]) {
  const input = utf8.decode(text);
  return { input, ...voprf.blind(input, () => hex.decode(randomness)) };
}

const CALLS = {
  publicKeys: (seeds) => seeds.map((seed) => encode(keyPair(seed).publicKey)),
  blind: (inputs) => inputs.map((input) => encode(blind(input).blinded)),
  evaluate(seed, batches) {
    const { secretKey, publicKey } = keyPair(seed);
    return batches.map((batch) => {
      const { evaluated, proof } = voprf.blindEvaluateBatch(secretKey, publicKey, batch.map(decode));
      return [proof, ...evaluated].map(encode).join(" ");
    });
  },
  finalize(publicKey, inputs, answer) {
    const [proof, ...evaluated] = answer.split(" ").map(decode);
    const items = inputs.map((input, at) => ({ ...blind(input), evaluated: evaluated[at] }));
    return voprf.finalizeBatch(items, decode(publicKey), proof).map(output);
  },
  outputs(seed, texts) {
    const { secretKey } = keyPair(seed);
    return texts.map((text) => output(voprf.evaluate(secretKey, utf8.decode(text))));
  },
};

/** A line of JSON for a line of JSON. The answer is empty if a point or a proof is false. */
export function answer(line) {
  const [name, ...values] = JSON.parse(line);
  try {
    return JSON.stringify(CALLS[name](...values));
  } catch {
    return "[]";
  }
}
