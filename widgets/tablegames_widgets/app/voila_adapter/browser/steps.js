// Shows a lesson one step at a time. The address's hash names the step, so Back and reload need nothing more.

import { all } from "../../../runtime/browser/dom.js";

/** @type {Map<string, Part>} */
const steps = new Map();
/** What is still to be drawn in each step. @type {Map<Element, (() => void)[]>} */
const undrawn = new Map();

/**
 * Draws an output at once, or if it is in a step, when that is first shown.
 * @param {Element} place @param {{ anchor: string, part: string } | null} step @param {() => void} draw
 */
export function drawWhenShown(place, step, draw) {
  const section = /** @type {Part | null} */ (place.closest(".tg-step"));
  if (!section) return draw();
  undrawn.set(section, [...(undrawn.get(section) ?? []), draw]);
  if (!step || steps.has(step.anchor)) return;
  steps.set(step.anchor, section);
  section.dataset.part ??= step.part;
}

/** The page's first address keeps its step in the history's state, and so stays as it was given. */
const asked = () => [decodeURIComponent(location.hash.slice(1)), history.state?.step].find((each) => steps.has(each));

export function showStep({ focus = false } = {}) {
  const anchor = asked();
  const section = steps.get(anchor);
  if (!section || document.body.dataset.step === anchor) return;
  for (const each of all(document, ".tg-step")) each.toggleAttribute("hidden", each !== section);
  document.body.dataset.step = anchor;
  for (const draw of undrawn.get(section) ?? []) draw();
  undrawn.delete(section);
  scrollTo(0, 0);
  if (focus) section.focus({ preventScroll: true });
  dispatchEvent(new Event("tg-step"));
}

history.scrollRestoration = "manual";
for (const type of ["hashchange", "popstate"]) addEventListener(type, () => showStep({ focus: true }));

// The lesson's bar says where to open when the address does not.
addEventListener("tg-opens-at", (event) => {
  if (asked()) return;
  const { detail } = /** @type {CustomEvent<string>} */ (event);
  history.replaceState({ step: steps.has(detail) ? detail : [...steps.keys()][0] }, "");
  showStep();
});
