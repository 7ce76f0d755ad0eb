// Focus across redraws. `data-focus` marks where it goes when its element has gone;
// "first" wins over the others, and "now" takes it as soon as it appears.

let keyboard = false;
addEventListener("keydown", () => (keyboard = true), true);
addEventListener("pointerdown", () => (keyboard = false), true);

const focus = (element) => element?.focus({ preventScroll: !keyboard, focusVisible: keyboard });
const find = (value) => document.querySelector(`main [data-focus${value}]:not(:disabled)`);

export function keepFocus(redraw) {
  const loading = document.documentElement.dataset.phase === "loading";
  const insisting = find('="now"');
  const { activeElement: before } = document;
  const role = before.dataset.action;
  redraw();
  const { activeElement: after } = document;
  const dialog = document.querySelector("dialog");
  if (dialog) {
    if (!dialog.contains(after)) focus(dialog.querySelector("button"));
    return;
  }
  // A redraw may reuse a focused button for another action; Enter must not then set that off.
  const reused = after === before && after.dataset.action !== role;
  const lost = after === document.body || after.disabled || reused;
  const urgent = find('="now"');
  if (urgent && urgent !== insisting) focus(urgent);
  else if (lost && !loading) focus(urgent ?? find('="first"') ?? find(""));
}
