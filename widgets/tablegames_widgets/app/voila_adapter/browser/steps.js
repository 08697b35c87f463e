// Shows a lesson one step at a time. The address's hash names the step, so Back and reload need nothing more.

import { all } from "../../../runtime/browser/dom.js";

/** @type {Map<string, Part>} */
const steps = new Map();
/** What is still to be drawn in each step. @type {Map<Element, (() => void)[]>} */
const undrawn = new Map();

/**
 * Draws an output at once, or if it is in a step, when that is first shown.
 * @param {Element} place @param {{ anchor: string, part: string }[]} named @param {() => void} draw
 */
export function drawWhenShown(place, named, draw) {
  const section = /** @type {Part | null} */ (place.closest(".tg-step"));
  if (!section) return draw();
  undrawn.set(section, [...(undrawn.get(section) ?? []), draw]);
  for (const step of named.filter((each) => !steps.has(each.anchor))) {
    steps.set(step.anchor, section);
    section.dataset.part ??= step.part;
  }
}

/** In someone's own notebook a section may hold no panel, and so have no address. It joins the step before it. */
export function joinLooseSections() {
  const sections = all(document, ".tg-step");
  let [step] = steps.values();
  const opening = step?.firstChild;
  let reached = false;
  for (const section of sections) {
    if (section.dataset.part) [step, reached] = [section, true];
    else if (step) {
      for (const child of [...section.children]) step.insertBefore(child, reached ? null : opening);
      undrawn.set(step, [...(undrawn.get(step) ?? []), ...(undrawn.get(section) ?? [])]);
      section.remove();
    } else {
      section.replaceWith(...section.children);
      for (const draw of undrawn.get(section) ?? []) draw();
    }
  }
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
