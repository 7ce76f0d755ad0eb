// Keeps one whole version of the site for offline play. The build puts two constants above this:
// VERSION, and FILES, which maps each path to its hash.
const PREFIX = `scout:${new URL(registration.scope).pathname}:`;
const CACHE = PREFIX + VERSION;
const HOME = registration.scope;
const hashes = new Map(
  Object.entries(FILES).map(([path, hash]) => [new URL(path, HOME).href, hash]),
);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// Files in these folders have a hash in their path, so any version's copy is the right one.
const isImmutable = (url) => /^[a-z]+-[0-9a-f]{12}\//.test(url.slice(HOME.length));

async function cached(url) {
  for (const cacheName of [CACHE, ...(isImmutable(url) ? await ourCaches() : [])]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// The HTTP cache usually has what the page has just loaded, but its copy may be stale.
function download(url) {
  const integrity = hashes.get(url);
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

// Fails unless every file ends up in the cache with the right hash.
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...hashes.keys()].filter((url) => !present.has(url));
  await Promise.all(
    missing.map(async (url) => cache.put(url, (await cached(url)) ?? (await download(url)))),
  );
}

// Older versions stay while another tab may be running one, and a newer one while it waits.
async function sweep() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const names = await ourCaches();
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// Other sites on this origin can delete our cache, so each visit checks it.
async function check(tab, version) {
  await fill();
  if (version === VERSION) await sweep();
  tab.postMessage({ version: VERSION });
}

oninstall = (event) => event.waitUntil(fill());

onactivate = (event) => event.waitUntil(clients.claim());

onmessage = (event) => {
  if (event.data === "activate") skipWaiting();
  else event.waitUntil(check(event.source, event.data.version));
};

// A notification that it is the player's turn.
onnotificationclick = (event) => {
  event.notification.close();
  const show = ([tab]) => (tab ? tab.focus() : clients.openWindow(HOME));
  event.waitUntil(clients.matchAll().then(show));
};

onfetch = (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const url = address === `${HOME}index.html` ? HOME : address;
  if (request.method !== "GET" || !url.startsWith(HOME)) return;
  if (!hashes.has(url) && !isImmutable(url)) return;
  const stored = cached(url).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
};
