// Runs before the first paint. The build puts it inside index.html, so that it can report the
// failure of any download, and it keeps to old syntax, so that it can turn an old browser away.
(function () {
  "use strict";
  const STALL_MS = 30000;
  const root = document.documentElement;
  const languages = document.currentScript.dataset.languages.split(" ");
  const prefix = "scout:" + new URL(".", location.href).pathname + ":";
  const browserLanguage =
    navigator.languages
      .map((tag) => tag.toLowerCase().split("-")[0])
      .find((language) => languages.includes(language)) || "en";

  function applySettings() {
    let settings = {};
    let resume = location.hash.length > 1;
    try {
      resume = resume || localStorage.getItem(prefix + "current") !== null;
      settings = Object(JSON.parse(localStorage.getItem(prefix + "settings")));
    } catch (error) {
      // Blocked storage and damaged settings both mean the defaults. Python tells the player.
    }
    root.lang = languages.includes(settings.language) ? settings.language : browserLanguage;
    root.dir = root.lang === "fa" ? "rtl" : "ltr";
    if (["light", "dark"].includes(settings.theme)) root.dataset.theme = settings.theme;
    root.toggleAttribute("data-resume", resume);
    root.toggleAttribute("data-translating", root.lang !== "en");
  }

  const starting = () => ["loading", "failed"].includes(root.dataset.phase);

  // The form can be filled in and sent while Python loads. Python looks for these marks.
  function holdForm(event) {
    const form = event.target.closest("form#setup");
    if (!form || !starting()) return;
    form.toggleAttribute(event.type === "submit" ? "data-submitted" : "data-touched", true);
    if (event.type === "submit") event.preventDefault();
  }

  let failure;
  let watchdog;

  function showFailure() {
    if (!failure || !document.getElementById("failure")) return;
    for (const line of document.querySelectorAll("#failure [data-cause]")) {
      line.hidden = line.dataset.cause !== failure.cause;
    }
    document.getElementById("failure-detail").textContent = failure.detail;
    document.getElementById("failure").hidden = false;
    document.getElementById("retry").focus();
  }

  // `cause` names one of the explanations in web/views/loading.py. The first failure is the cause
  // of any that follow.
  function fail(cause, detail) {
    if (!starting() || (failure && failure.cause !== "stall")) return;
    failure = { cause: cause, detail: String(detail || "") };
    root.dataset.phase = "failed";
    root.removeAttribute("data-translating");
    showFailure();
  }

  function progress(fraction) {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, STALL_MS, "stall");
    const bar = document.getElementById("progress");
    if (bar) bar.value = fraction;
  }

  // If the cached version is what fails, the way out is a newer one.
  async function retry() {
    try {
      const registration = await navigator.serviceWorker.getRegistration();
      if (registration.scope === new URL(".", location.href).href) {
        registration.waiting.postMessage("activate");
        navigator.serviceWorker.oncontrollerchange = () => location.reload();
        setTimeout(() => location.reload(), 2000);
        return;
      }
    } catch (error) {
      // No update is waiting.
    }
    location.reload();
  }

  function onError(event) {
    const tag = event.target;
    if (tag === window) fail("crash", event.message);
    else if (tag.type === "module" || tag.rel === "stylesheet") fail("download", tag.src || tag.href);
  }

  applySettings();
  progress(0);
  addEventListener("input", holdForm);
  addEventListener("submit", holdForm);
  addEventListener("click", (event) => event.target.id === "retry" && retry());
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", (event) => fail("crash", event.reason));
  addEventListener("DOMContentLoaded", showFailure);
  if (typeof WebAssembly !== "object") fail("webassembly");

  globalThis.scoutBoot = { prefix, browserLanguage, starting, progress, fail, showFailure };
})();
