"""Whether each button on a page can be tapped."""

from playwright.sync_api import Page

# A function in JavaScript, for those who lay out many frames in one call.
MISSED_BUTTONS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const name = (element) => element?.cloneNode().outerHTML.slice(0, 160) ?? "nothing";
  const hit = (button) => {
    const box = button.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  };
  const missed = (button) => !(button.closest("label") ?? button).contains(hit(button));
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
  const scrolled = [...document.querySelectorAll("html, dialog, dialog *, main *")]
    .map((element) => [element, element.scrollLeft, element.scrollTop]);
  const faults = [...scope.querySelectorAll(":is(button, input, select):enabled, summary, a")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true })
      && button.getBoundingClientRect().width > 1 && button.getClientRects().length === 1)
    .flatMap((button) => {
      // One that is out of view, or behind a bar that sticks, need only be reached by scrolling.
      if (missed(button)) button.scrollIntoView({ block: "center", inline: "center" });
      return missed(button) ? [`${name(button)} is under ${name(hit(button))}`] : [];
    });
  for (const [element, left, top] of scrolled) element.scrollTo(left, top);
  return faults;
}"""


def missed_buttons(page: Page) -> list[str]:
    """The visible controls that a tap at their centre does not hit, each with what it hits."""
    return list(page.evaluate(MISSED_BUTTONS))
