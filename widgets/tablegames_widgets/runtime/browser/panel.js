// Joins the parts: draws each frame that Python sends, and sends back what the learner does. No rule lives here.

import { clearLostAlarm, showAlarm } from "./alarm.js";
import { isAttended } from "./attention.js";
import { inLab, make } from "./dom.js";
import { download } from "./download.js";
import { listenToFields, syncFields } from "./fields.js";
import { holdFocus, listenToKeys } from "./keyboard.js";
import { followPieces } from "./motion.js";
import { Outbox } from "./outbox.js";
import { listenToPage } from "./page.js";
import { patch } from "./patch.js";
import { followSteps, keepInView } from "./places.js";
import { listenToPointer } from "./pointer.js";
import { preview } from "./preview.js";
import { followTeacher, obeyTeacher, ping } from "./steering.js";
import { obeyStorage, shareStorage } from "./storage.js";

export const NARROW_PIXELS = 520;
const RESIZING_MS = 200;
// A whole page that waits this long between ticks is only looking for news.
const POLLING_MS = 1000;
const HEARTBEAT_MS = 4000;

/** @param {RenderContext} context */
export function render({ model, el, signal }) {
  const name = `tg-${Math.random().toString(36).slice(2)}`;
  const content = make("div", { id: name });
  const speaker = make("div", { class: "tg-unseen", "aria-live": "polite" });
  // JupyterLab would otherwise take the arrow keys and Enter for itself.
  const root = el.appendChild(make("div", { class: "tg", "data-lm-suppress-shortcuts": "true" }, content, speaker));
  // Not the panel's own width: Voilà draws a panel before it has a place on the page. A `Board` may be in any box.
  const room = (!inLab() && model.get("frame").anchor !== "board" && document.querySelector("main")) || root;
  const isNarrow = () => (room.offsetWidth || innerWidth) < NARROW_PIXELS;
  const silent = (/** @type {boolean} */ lost) => (lost ? showAlarm("lost", frame) : clearLostAlarm());
  const outbox = new Outbox(model, { name, isNarrow, obey, silent, changed: settle }, signal);
  let frame = model.get("frame");
  const polling = () => frame.wholePage && (frame.nextTick ?? 0) >= POLLING_MS;
  let [tickTimer, resizeTimer, heartbeat] = [0, 0, 0];
  /** When the next tick is due, or 0. A ping must not put it off: a pupil's page pings more often than it ticks. */
  let tickDue = 0;

  /** @param {string} [shown] The markup that is on the page now. */
  function draw(shown) {
    if (frame.html !== shown) {
      const afterwards = [followPieces(content), holdFocus(root), keepInView(root)];
      patch(content, frame.html);
      for (const step of afterwards) step();
    }
    root.lang = frame.language;
    root.dataset.anchor = frame.anchor;
    if (frame.wholePage && !inLab()) document.documentElement.lang = frame.language;
    // A new node is read out even when it says the same as the last.
    if (frame.say) speaker.replaceChildren(make("p", {}, frame.say));
    if (frame.failed) showAlarm("failed", frame);
  }

  // A frame and its answer arrive together, but either may be announced first.
  function update() {
    const earlier = frame;
    frame = model.get("frame");
    if (frame.serial !== earlier.serial) {
      tickDue = 0;
      draw(earlier.html);
      settle();
    }
    outbox.hear(model.get("answer"));
  }

  // Only once every message is answered is the frame as new as what the learner has done.
  function settle() {
    clearTimeout(tickTimer);
    root.toggleAttribute("data-ticking", frame.nextTick !== null && !polling());
    if (outbox.busy) tickDue = 0;
    if (outbox.busy) root.dataset.busy = "true";
    else delete root.dataset.busy;
    if (!outbox.empty || signal.aborted) return;
    syncFields(content);
    if (frame.nextTick === null || frame.failed) return;
    const pace = polling() ? 1 : Number(getComputedStyle(root).getPropertyValue("--tg-pace") || 1);
    tickDue ||= performance.now() + frame.nextTick * pace;
    tickTimer = setTimeout(() => outbox.send({ type: "tick" }), tickDue - performance.now());
  }

  /** @param {Order} order */
  function obey(order) {
    obeyStorage(order, model, outbox);
    obeyTeacher(order);
    if (order.download) download(order.download, order);
    if (order.preview) preview(order.preview, order);
  }

  function ready() {
    root.dataset.ready = "true";
    if (frame.anchor === "bar") followSteps(root, outbox, signal);
    if (frame.steered) followTeacher(outbox, signal);
  }

  draw();
  settle();
  model.on("change:frame", update);
  model.on("change:answer", update);
  model.on("msg:custom", obey);
  listenToPointer(root, outbox);
  listenToFields(root, outbox);
  listenToKeys(root, outbox);
  listenToPage(root, signal);
  // A step is blank until it is first asked for.
  const resize = () => (isNarrow() !== frame.narrow || !frame.html ? { type: "resize" } : null);
  shareStorage(model, outbox, signal).then(() => outbox.send(resize, { done: ready }));

  // Only a change of width counts: two views of one panel, one of them narrow, would otherwise undo each other for ever.
  let width = 0;
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === width) return;
    width = contentRect.width;
    clearTimeout(resizeTimer);
    resizeTimer = setTimeout(() => room.offsetWidth && outbox.send(resize), RESIZING_MS);
  });
  resizes.observe(room);

  // An unattended page stops its heartbeat, so that a host can reclaim its server.
  if ((frame.anchor === "bar" || frame.wholePage) && !inLab()) {
    const beat = () => isAttended() && outbox.empty && outbox.send(ping, { quiet: true });
    heartbeat = setInterval(beat, HEARTBEAT_MS);
  }

  signal.addEventListener("abort", () => {
    resizes.disconnect();
    for (const timer of [tickTimer, resizeTimer, heartbeat]) clearTimeout(timer);
  });
}
