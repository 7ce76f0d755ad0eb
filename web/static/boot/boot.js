// Runs before the first paint. The build puts it inside index.html, so that it can report the
// failure of any download, and it keeps to old syntax, so that it can turn an old browser away.
(function () {
  "use strict";
  const PATIENCE_SECONDS = 30;
  const RETRY_MS = 3000;
  const root = document.documentElement;
  const app = document.currentScript.dataset.app;
  const languages = document.currentScript.dataset.languages.split(" ");
  const rightToLeft = document.currentScript.dataset.rtl.split(" ");
  const home = new URL(".", location.href);
  const prefix = "scout:" + home.pathname + ":";
  const cacheName = prefix + root.dataset.version;
  const browserLanguage =
    navigator.languages
      .map((tag) => tag.toLowerCase().split("-")[0])
      .find((language) => languages.includes(language)) || "en";

  // Pyodide sets itself up to suit the browser, so no other may restore its snapshot.
  const browser = encodeURIComponent(navigator.userAgent + " " + navigator.maxTouchPoints);
  const snapshotKey = "snapshot?" + browser;

  // A repeat visit reads two large files, and the browser can do that while it draws the page.
  // Either is undefined if it is not there, or if storage is blocked.
  const attempt = (work) => new Promise((resolve) => resolve(work())).catch(() => undefined);
  const wasmURL = new URL(document.currentScript.dataset.wasm, home).href;
  const begun = {
    [wasmURL]: attempt(() => (navigator.serviceWorker.controller ? fetch(wasmURL) : undefined)),
  };
  const snapshot = attempt(async () =>
    (await caches.match(snapshotKey, { cacheName })).arrayBuffer(),
  );

  let settings = {};
  let played = false; // as `has_played` in web/home/progress.py

  function applySettings() {
    let resume = location.hash.length > 1;
    try {
      resume = resume || localStorage.getItem(prefix + "current") !== null;
      settings = Object(JSON.parse(localStorage.getItem(prefix + "settings")));
      const traces = ["game:", "past:", "table:", "club:", "ledger:"];
      played =
        Object.keys(Object(settings.lineup)).length > 0 ||
        Object.keys(localStorage).some((key) => traces.some((t) => key.startsWith(prefix + t)));
    } catch (error) {
      // Blocked storage and damaged settings both mean the defaults. Python tells the player.
    }
    root.lang = languages.includes(settings.language) ? settings.language : browserLanguage;
    root.dir = rightToLeft.includes(root.lang) ? "rtl" : "ltr";
    if (["light", "dark"].includes(settings.theme)) root.dataset.theme = settings.theme;
    root.toggleAttribute("data-resume", resume);
    root.toggleAttribute("data-invited", location.hash.startsWith("#table="));
  }

  // The page stays hidden until its text arrives, so that English never flashes by.
  async function translate() {
    if (root.lang === "en") return;
    root.toggleAttribute("data-translating", true);
    const url = new URL(`${app}/locales/${root.lang}.json`, home);
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    try {
      const shell = await (await fetch(url)).json();
      await parsed;
      document.getElementById("shell").innerHTML = shell.loading;
      document.getElementById("app").innerHTML = shell.form;
      fillForm();
      showFailure();
    } catch (error) {
      fail("download", url);
    }
    root.removeAttribute("data-translating");
  }

  const starting = () => ["loading", "failed"].includes(root.dataset.phase);

  // The form is built with the defaults. Sent like that, it would erase the remembered choices.
  function fillForm() {
    const form = document.getElementById("setup");
    if (!form || !starting() || form.hasAttribute("data-touched")) return;
    document.getElementById("home").classList.toggle("played", played);
    for (const [name, value] of Object.entries(Object(settings.lineup))) {
      const field = form.elements.namedItem(name);
      if (field) field.value = value;
    }
  }

  // The form can be filled in and sent while Python loads. Python looks for these marks.
  function holdForm(event) {
    const form = event.target.closest("form#setup");
    if (!form || !starting()) return;
    form.toggleAttribute(event.type === "submit" ? "data-submitted" : "data-touched", true);
    if (event.type === "submit") event.preventDefault();
  }

  let failure;

  function showFailure() {
    if (!failure || !document.getElementById("failure")) return;
    for (const line of document.querySelectorAll("#failure [data-cause]")) {
      line.hidden = line.dataset.cause !== failure.cause;
    }
    document.getElementById("failure-detail").textContent = failure.detail;
    document.getElementById("failure").hidden = false;
    document.getElementById("retry").focus();
  }

  // `cause` names one of the explanations in the loading view. The first failure is the cause
  // of any that follow.
  function fail(cause, detail) {
    if (!starting() || (failure && failure.cause !== "stall")) return;
    failure = { cause: cause, detail: String(detail || "") };
    root.dataset.phase = "failed";
    root.removeAttribute("data-translating");
    showFailure();
  }

  // Counts seconds one by one, and only visible ones: a phone freezes a hidden page, and its
  // timers all fire when it wakes. Returns a function that starts the count again, or ends it.
  function watchdog(onSilence) {
    let timer;
    return function (wanted) {
      let left = PATIENCE_SECONDS;
      clearInterval(timer);
      if (wanted) timer = setInterval(() => document.hidden || --left || onSilence(), 1000);
    };
  }

  const expectProgress = watchdog(() => (starting() ? fail("stall") : expectProgress(false)));

  function progress(fraction) {
    expectProgress(true);
    if (failure && failure.cause === "stall" && starting()) {
      failure = undefined;
      root.dataset.phase = "loading";
      document.getElementById("failure").hidden = true;
    }
    const bar = document.getElementById("progress");
    if (bar) bar.value = fraction;
  }

  // A newer version is the way out if the cached one is what fails.
  async function takeUpdate() {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration.scope !== home.href || !registration.waiting) return;
    registration.waiting.postMessage("activate");
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  }

  // A reload alone would find an error or a damaged file in the HTTP cache again.
  async function refreshDownloads() {
    if (failure.cause === "stall") return;
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    await Promise.allSettled(files.map((url) => fetch(url, { cache: "reload" })));
  }

  function retry() {
    const patience = new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    Promise.race([Promise.allSettled([takeUpdate(), refreshDownloads()]), patience]).then(() =>
      location.reload(),
    );
  }

  function onError(event) {
    const tag = event.target;
    if (tag === window) fail("crash", event.message);
    else if (tag.matches("[type=module], [rel=stylesheet]")) fail("download", tag.src || tag.href);
  }

  applySettings();
  const translated = translate();
  progress(0);
  document.addEventListener("readystatechange", fillForm); // which waits for no other script
  addEventListener("input", holdForm);
  addEventListener("submit", holdForm);
  addEventListener("click", (event) => event.target.id === "retry" && retry());
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", (event) => fail("crash", event.reason));
  addEventListener("DOMContentLoaded", showFailure);
  if (typeof WebAssembly !== "object") fail("webassembly");
  // Of what the page uses, these came last: with Safari 16.4, Chrome 111 and Firefox 121.
  if (!("".isWellFormed && CSS.supports("selector(:has(*))"))) fail("old");

  // Two failures may pass: a stall can end, and an exception can come from an extension.
  const hopeless = () => failure && !["stall", "crash"].includes(failure.cause);

  globalThis.scoutBoot = {
    prefix, cacheName, browserLanguage, translated, starting, hopeless, progress, fail, watchdog,
    begun, snapshot, snapshotKey,
  };
})();
