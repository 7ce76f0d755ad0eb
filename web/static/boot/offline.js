// The page's side of the service worker: says when the game works offline, and offers updates.

const UPDATE_CHECK_MS = 60 * 60 * 1000;

const { version } = document.documentElement.dataset;
const news = new Set();
const watchers = [];
let registration;

function announce(item) {
  if (news.has(item)) return;
  news.add(item);
  if (item === "offline") document.documentElement.dataset.offline = "ready";
  for (const watcher of watchers) watcher(item);
}

/** Calls back with "offline" and "update", once each, also if they have already happened. */
export function watch(callback) {
  watchers.push(callback);
  for (const item of news) queueMicrotask(() => callback(item));
}

/** Reloads this tab into the newest version. Other tabs carry on with the one that they have. */
export function applyUpdate() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("activate");
}

function review() {
  if (registration.waiting && registration.active) announce("update");
  if (registration.active?.state === "activated") registration.active.postMessage({ version });
}

function follow(worker) {
  worker?.addEventListener("statechange", review);
}

async function register() {
  try {
    navigator.serviceWorker.onmessage = ({ data }) =>
      announce(data.version === version ? "offline" : "update");
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => follow(registration.installing);
    [registration.installing, registration.waiting, registration.active].forEach(follow);
    review();
    await registration.update();
  } catch {
    // Offline, or somewhere without service workers, such as plain HTTP. The game plays on.
  }
}

export function keepOffline() {
  register();
  addEventListener("online", register);
  setInterval(register, UPDATE_CHECK_MS);
}
