// Going to a step of a lesson, and keeping in view what the learner has asked for.

import { all, closest, first, inLab, prefersStillness } from "./dom.js";

export const CELL = ".tg-cell, .jp-Cell";

/** Whether the page shows one step at a time. The template's own script does that. */
export const inSteps = () => Boolean(first(document, ".tg-step"));

/**
 * On a page that shows every step, one starts at the heading above its panel.
 * @param {HTMLElement} root @param {string} anchor
 */
export function scrollToStep(root, anchor) {
  const panels = all(closest(root, ".jp-Notebook") ?? document, ".tg[data-anchor]");
  const panel = panels.find((each) => each.dataset.anchor === anchor);
  let start = panel?.closest(CELL);
  while (start && !start.querySelector("h1, h2, h3")) start = start.previousElementSibling;
  const target = /** @type {Part | undefined} */ (start ?? panel);
  target?.scrollIntoView({ block: "start" });
  if (target) Object.assign(target, { tabIndex: -1 }).focus({ preventScroll: true });
}

/**
 * Joins a lesson's bar to the page: it says where to open, and is told each step that is shown.
 * @param {HTMLElement} root @param {import("./outbox.js").Outbox} outbox @param {AbortSignal} signal
 */
export function followSteps(root, outbox, signal) {
  const tell = () => outbox.send({ type: "enter", target: "step", value: document.body.dataset.step });
  if (inLab() || !inSteps()) return;
  if (document.body.dataset.step) tell();
  addEventListener("tg-step", tell, { signal });
  dispatchEvent(new CustomEvent("tg-opens-at", { detail: first(root, "[data-opens-at]")?.dataset.opensAt }));
}

/**
 * A form opens below the board, a reply stands by it, and trials pile up below their buttons. Any may be off the screen.
 * Call this before a redraw, and call what it returns after.
 * @param {HTMLElement} root
 */
export function keepInView(root) {
  const form = () => first(root, ".tg-more > :is(.tg-form, [data-asks])");
  const reply = () => first(root, ".tg-reply")?.textContent;
  const prompt = () => first(root, ".tg-prompt:is([data-task], [data-exercise]), [data-key=played]")?.textContent;
  const trials = () => first(root, "[data-watch]");
  const [asked, told, set, watched] = [form(), reply(), prompt(), trials()?.dataset.watch];
  const marked = () => first(root, "[data-replies]")?.textContent;
  const wasReviewed = first(root, ".tg-review");
  const answer = () => first(root, "[data-revealed] [data-result=answer]");
  const wasAnswered = answer();
  const [wasMarked, wasTesting] = [marked(), first(root, "[data-tests]")];
  return () => {
    const behavior = prefersStillness() ? "auto" : "smooth";
    const testing = !wasTesting && first(root, "[data-tests]");
    const news = testing || (marked() && marked() !== wasMarked && first(root, ".tg-side"));
    if (!wasReviewed && root.dataset.ready) first(root, ".tg-review")?.scrollIntoView({ block: "start", behavior });
    if (!wasAnswered && root.dataset.ready) answer()?.scrollIntoView({ block: "center", behavior });
    if (news && root.dataset.ready) news.scrollIntoView({ block: "nearest", behavior });
    if (Number(trials()?.dataset.watch) > Number(watched)) trials()?.scrollIntoView({ block: "nearest", behavior });
    const changed = (asked && !form()) || (reply() && reply() !== told) || prompt() !== set;
    const wanted = form() && !asked ? form() : changed && first(root, ".tg-split, .tg-work");
    if (!wanted || !root.dataset.ready || (!wasReviewed && first(root, ".tg-review"))) return;
    const { top, bottom } = root.getBoundingClientRect();
    if (top >= innerHeight || bottom <= 0) return;
    if (wanted === form()) wanted.scrollIntoView({ block: "nearest", behavior });
    else if (inSteps()) scrollTo({ top: 0, behavior });
    else first(root, ".tg-side")?.scrollIntoView({ block: "nearest", behavior });
  };
}
