// Asks the worker that does a deal's arithmetic, and starts it when it is first needed.

let worker;
let failed;

/** Resolves to the answer to a line of `oprf.js`. After a failure, the next call starts afresh. */
export function oprf(line) {
  if (!worker) {
    worker = new Worker(new URL("oprf-worker.js", import.meta.url), { type: "module" });
    failed = new Promise((_resolve, reject) => {
      worker.onerror = (event) => {
        worker = null;
        reject(new Error(event.message || "oprf-worker.js did not load"));
      };
    });
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(line, [port2]);
  return Promise.race([failed, new Promise((resolve) => (port1.onmessage = (e) => resolve(e.data)))]);
}
