// The page's side of the worker that runs the bots and the analysis.

// How long a worker that owes an answer may stay silent. Downloading counts as a sign of life.
const SILENCE_MS = 30000;

let worker;
let watchdog;
let lastId = 0;
const waiting = new Map();

function abandon(cause) {
  worker?.terminate();
  worker = undefined;
  clearTimeout(watchdog);
  for (const { reject } of waiting.values()) reject(new Error(cause));
  waiting.clear();
}

function resetWatchdog() {
  clearTimeout(watchdog);
  if (waiting.size === 0) return;
  watchdog = setTimeout(abandon, SILENCE_MS, `no answer in ${SILENCE_MS / 1000} seconds`);
}

function receive({ data: { id, answer, error, fatal } }) {
  if (fatal) return abandon(fatal);
  const request = waiting.get(id);
  waiting.delete(id);
  if (error) request?.reject(new Error(error));
  else request?.resolve(answer);
  resetWatchdog();
}

export function warmUp() {
  if (worker) return;
  worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    abandon(event.message ?? "worker.js could not be loaded");
  };
}

/** Answers one line of the engine protocol. After a failure, the next call starts afresh. */
export function think(line) {
  return new Promise((resolve, reject) => {
    warmUp();
    waiting.set(++lastId, { resolve, reject });
    if (waiting.size === 1) resetWatchdog();
    worker.postMessage({ id: lastId, line });
  });
}
