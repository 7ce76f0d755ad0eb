// Calling a player back to a hidden tab.

const title = document.title;

export const permission = () => globalThis.Notification?.permission ?? "denied";

export const askPermission = () => Notification.requestPermission();

export async function call(words, notify) {
  if (!document.hidden) return;
  document.title = `● ${words}`;
  if (!notify || permission() !== "granted") return;
  // Phones allow only the service worker's notifications. A tag keeps two tabs to one.
  const worker = await navigator.serviceWorker?.getRegistration();
  const options = { body: words, tag: "turn", icon: "icons/icon-192.png" };
  if (worker?.active) worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

export function rest() {
  document.title = title;
}

document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  rest();
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications?.()) ?? []) shown.close();
});
