// Keeps one whole version of the site for offline play, and shows the calls to online tables. The
// build puts two constants above this: VERSION, and FILES, which maps each path to its hash.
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

// Python does not run when a push comes, so it leaves here what to show for each: see
// web/online/notifications/phrasebook.py. The cache is not one of a version's, and outlives them.
const PHRASEBOOK = { url: `${HOME}phrasebook`, cacheName: `calls:${PREFIX}` };
const QUIET_MS = 30_000; // a second notification for one table within this makes no sound

let learning; // the test message may come before this has finished

function learn(phrasebook) {
  const write = (cache) => cache.put(PHRASEBOOK.url, new Response(phrasebook));
  return (learning = caches.open(PHRASEBOOK.cacheName).then(write));
}

// Anyone at the table can post to its topic, so a push's own text is never shown.
async function phrase(data) {
  await learning;
  const { url, cacheName } = PHRASEBOOK;
  const { topics, titles, lapsing } = await (await caches.match(url, { cacheName })).json();
  const { event, message } = data.json();
  if (event === "subscription_expiring") return { body: lapsing };
  const title = Object.hasOwn(titles, message.message) ? titles[message.message] : undefined;
  return { ...topics[message.topic], title };
}

// Browsers stop the pushes of a site that does not show something for each.
async function notify(data) {
  const { title = "SCOUT", body, tag = "scout", link } = await phrase(data).catch(() => ({}));
  const [last] = await registration.getNotifications({ tag });
  const renotify = !(Date.now() - last?.timestamp < QUIET_MS);
  const icon = "icons/icon-192.png";
  await registration.showNotification(title, { body, tag, renotify, icon, data: link });
  new BroadcastChannel(`${PREFIX}pushes`).postMessage(tag);
}

// In a tab that is already open, if there is one: the one that was used last.
async function visit(link) {
  const [tab] = await clients.matchAll();
  if (!tab) return clients.openWindow(HOME + link);
  await tab.focus().catch(() => {});
  if (link) await tab.navigate(HOME + link);
}

oninstall = (event) => event.waitUntil(fill());

onactivate = (event) => event.waitUntil(clients.claim());

onmessage = (event) => {
  if (event.data === "activate") skipWaiting();
  else if (event.data.phrasebook) event.waitUntil(learn(event.data.phrasebook));
  else event.waitUntil(check(event.source, event.data.version));
};

onpush = (event) => event.waitUntil(notify(event.data));

onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.data ?? ""));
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
