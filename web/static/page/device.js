// Storage, files, the clipboard and the calendar.

export const storage = (prefix) => ({
  get: (key) => localStorage.getItem(prefix + key) ?? undefined,
  set: (key, value) => localStorage.setItem(prefix + key, value),
  remove: (key) => localStorage.removeItem(prefix + key),
  items: (start) =>
    new Map(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix + start))
        .map((key) => [key.slice(prefix.length), localStorage.getItem(key)]),
    ),
});

export const keepStorage = () => void navigator.storage?.persist?.().catch(() => {});

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const copy = async (text) => navigator.clipboard.writeText(text);

export const address = () => location.origin + location.pathname;

/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
