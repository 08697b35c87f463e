// Brings into view the part of a lesson that a link names, and the reply to a move.

import { all, closest, first, prefersStillness } from "./dom.js";

export const CELL = ".tg-cell, .jp-Cell";
/** The anchor of the panel that the page's address asks for. @type {string | undefined} */
let linked;

/** A part of a lesson starts at the heading above its panel. @param {Part} panel */
function startOf(panel) {
  for (let cell = panel.closest(CELL); cell; cell = cell.previousElementSibling) {
    if (cell.querySelector("h1, h2, h3")) return /** @type {Part} */ (cell);
  }
  return panel;
}

/** @param {HTMLElement} root */
const panelsBeside = (root) => all(closest(root, ".jp-Notebook") ?? document, ".tg[data-anchor]");

/** @param {HTMLElement} root @param {string} anchor */
export function goTo(root, anchor, { focus = false } = {}) {
  const panel = panelsBeside(root).find((each) => each.dataset.anchor === anchor);
  if (!panel) return;
  const start = startOf(panel);
  start.scrollIntoView({ block: "start" });
  if (focus) Object.assign(start, { tabIndex: -1 }).focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function currentAnchor(root) {
  const parts = panelsBeside(root).filter((each) => each !== root);
  return parts.find((each) => each.getBoundingClientRect().bottom > innerHeight / 3)?.dataset.anchor;
}

/**
 * Panels arrive one by one and push the page about, so each of them goes back to the place that the address names.
 * @param {HTMLElement} root @param {Frame} frame
 */
export function followAddress(root, frame) {
  if (frame.linked) linked = frame.anchor;
  const anchor = linked ?? location.hash.slice(1);
  if (anchor) goTo(root, anchor);
}

/**
 * On a phone the reply to a move is under the board, and the next prompt is over it. Either may be off the screen.
 * Call this before a redraw, and call what it returns after.
 * @param {HTMLElement} root
 */
export function keepInView(root) {
  const reply = () => first(root, ".tg-side .tg-note");
  const asking = () => first(root, ".tg-side :is(.tg-form, [data-takes-focus], [data-target=again])");
  const [told, asked] = [reply()?.textContent, asking()];
  return () => {
    const news = reply()?.textContent !== told ? reply() : null;
    const prompt = asked && !asking() ? first(root, ".tg-head") : null;
    const wanted = (news?.dataset.verdict ? news.parentElement : news) ?? prompt;
    if (!wanted || !root.dataset.ready) return;
    const { top, bottom } = root.getBoundingClientRect();
    const behavior = prefersStillness() ? "auto" : "smooth";
    if (top < innerHeight && bottom > 0) wanted.scrollIntoView({ block: "nearest", behavior });
  };
}
