// A pupil's page keeps asking what the teacher wants, and does it. `steering.py` decides.

import { first, make } from "./dom.js";

const ASKING_MS = 700;
const TOLD_MS = 4000;

/** The views that could ask. The first does so for the page. @type {Set<import("./outbox.js").Outbox>} */
const outboxes = new Set();
let [asking, leaving] = [false, false];

export const ping = () => ({ type: "ping", step: document.body.dataset.step });

function ask() {
  const [outbox] = outboxes;
  if (asking || leaving || !outbox) return;
  asking = true;
  outbox.send(ping, { quiet: true, done: () => (asking = false) });
}

/** @param {import("./outbox.js").Outbox} outbox @param {AbortSignal} signal */
export function followTeacher(outbox, signal) {
  if (!outboxes.size) {
    setInterval(ask, ASKING_MS);
    addEventListener("tg-step", ask);
  }
  outboxes.add(outbox);
  signal.addEventListener("abort", () => outboxes.delete(outbox));
  ask();
}

/** Leaving a field sends what has been typed in it. */
const leaveField = () => document.activeElement instanceof HTMLElement && document.activeElement.blur();

/** @param {string | null} words */
function showPause(words) {
  const shown = first(document, ".tg-paused");
  if (!words) return shown?.remove();
  if (shown) return;
  leaveField();
  const dialog = make("dialog", { class: "tg tg-paused", "aria-label": words }, make("p", {}, words));
  // Escape closes a dialog whatever it asks.
  dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
  document.body.appendChild(dialog).showModal();
}

/** @param {string} words */
function tell(words) {
  first(document, ".tg-told")?.remove();
  const told = document.body.appendChild(make("p", { class: "tg tg-told", role: "status" }, words));
  setTimeout(() => told.remove(), TOLD_MS);
}

/** @param {Order} order */
export function obeyTeacher({ paused, go, told }) {
  if (paused !== undefined) showPause(paused);
  if (told) tell(told);
  if (!go) return;
  leaveField();
  leaving = !go.startsWith("#");
  // After a moment, in which that field's text gets away.
  setTimeout(() => location.assign(go), leaving ? 100 : 0);
}
