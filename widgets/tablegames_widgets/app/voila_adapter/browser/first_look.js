// Shows a newcomer the first board while the kernel starts, from markup that was stored when the notebook was built.

import { all, closest, first, make } from "../../../runtime/browser/dom.js";
import { NARROW_PIXELS } from "../../../runtime/browser/panel.js";

/** @typedef {{ wide: string, narrow?: string, step?: import("./page.js").Step }} Look */

/** True only once in a browser for each lesson: someone who comes back opens at another step. */
function isFirstVisit() {
  const key = `tg-opened/${location.pathname.split("/").pop()}`;
  try {
    const opened = localStorage.getItem(key);
    localStorage.setItem(key, "1");
    return !opened;
  } catch {
    return false;
  }
}

/** @param {Record<string, Look>} looks By the number of their cell. */
export function showFirstLook(looks) {
  if (!isFirstVisit() || location.hash || /[?&](?!token=)/.test(location.search)) return;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  for (const [place, { wide, narrow, step }] of Object.entries(looks)) {
    const look = make("div", { class: "tg tg-first-look", "aria-busy": "true" });
    look.appendChild(make("div")).innerHTML = (main.offsetWidth < NARROW_PIXELS && narrow) || wide;
    document.getElementById(`output-${place}`)?.append(look);
    const section = closest(look, ".tg-step");
    if (!(step && section)) continue;
    section.dataset.part = step.part;
    for (const each of all(main, ".tg-step")) each.toggleAttribute("hidden", each !== section);
    standIn(look, main);
  }
}

/**
 * Keeps the board's taps until a step is live. They count if that step shows the same task.
 * @param {HTMLElement} board @param {HTMLElement} main
 */
function standIn(board, main) {
  const taskIn = (/** @type {Element} */ part) => first(part, "[data-task]")?.dataset.task;
  /** @type {(string | undefined)[]} */
  const taps = [];
  board.addEventListener("click", (event) => taps.push(closest(event.target, "[data-target]")?.dataset.target));
  new MutationObserver((_changes, observer) => {
    const live = first(main, ".tg-step [data-ready]");
    if (!live) return;
    observer.disconnect();
    for (const look of all(main, ".tg-first-look")) look.remove();
    for (const target of taskIn(board) === taskIn(live) ? taps : []) {
      const tapped = all(live, "[data-target]").find((each) => each.dataset.target === target);
      tapped?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }).observe(main, { subtree: true, attributeFilter: ["data-ready"] });
}
