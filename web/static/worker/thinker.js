// The page's side of the worker that runs the bots and the analysis.
const URL_OF_WORKER = new URL("../worker/worker.js", import.meta.url);

let worker;
let lastId = 0;
const waiting = new Map();
// Downloading counts as a sign of life.
const expectLife = globalThis.scoutBoot.watchdog(() => abandon("no answer in 30 seconds"));

function abandon(cause) {
  worker?.terminate();
  worker = undefined;
  expectLife(false);
  for (const { reject } of waiting.values()) reject(new Error(cause));
  waiting.clear();
}

function receive({ data: { id, answer, error, fatal } }) {
  if (fatal) return abandon(fatal);
  const request = waiting.get(id);
  waiting.delete(id);
  if (error) request?.reject(new Error(error));
  else request?.resolve(answer);
  expectLife(waiting.size > 0);
}

/** A second Python costs memory, so it starts with the first question. */
function start() {
  if (worker) return;
  worker = new Worker(URL_OF_WORKER, { type: "module", name: navigator.maxTouchPoints });
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    abandon(event.message ?? "worker.js could not be loaded");
    fetch(URL_OF_WORKER, { cache: "reload" }).catch(() => {}); // the HTTP cache keeps errors
  };
}

/** Answers one line of the engine protocol. After a failure, the next call starts afresh. */
export function think(line) {
  return new Promise((resolve, reject) => {
    start();
    waiting.set(++lastId, { resolve, reject });
    if (waiting.size === 1) expectLife(true);
    worker.postMessage({ id: lastId, line });
  });
}
