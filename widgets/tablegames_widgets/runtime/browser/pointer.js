// Turns clicks and drags into messages.

import { closest } from "./dom.js";
import { carry, putDown } from "./motion.js";
import { aimAt, fits, tap } from "./taps.js";

/** @import { Outbox } from "./outbox.js" */
/** @import { Aim } from "./taps.js" */

const DRAG_PIXELS = 7;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 20;

/** @param {HTMLElement} root @param {Outbox} outbox */
export function listenToPointer(root, outbox) {
  listenToClicks(root, outbox, listenToDrags(root, outbox));
}

/** A quick tap on a small piece's neighbour is no double tap. @param {MouseEvent} event @param {DOMRect} box */
const isOver = ({ clientX: x, clientY: y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @param {HTMLElement} root @param {Outbox} outbox @param {() => boolean} wasDragged */
function listenToClicks(root, outbox, wasDragged) {
  let byTouch = false;
  /** @type {MouseEvent | undefined} */
  let previous;
  /** What the first click of a double click met. @type {(Aim & { box: DOMRect }) | null} */
  let met = null;

  /** Safari does not count a finger's taps. @param {MouseEvent} event */
  const repeats = (event) =>
    event.detail > 1 ||
    (byTouch &&
      event.detail > 0 &&
      previous !== undefined &&
      event.timeStamp - previous.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) < DOUBLE_TAP_PIXELS);

  /** @param {MouseEvent} event */
  function click(event) {
    const target = wasDragged() ? null : closest(event.target, "[data-target]");
    const again = repeats(event) && met && isOver(event, met.box) ? met : null;
    previous = event;
    if (!again) met = target && { ...aimAt(target), label: target.textContent, box: target.getBoundingClientRect() };
    if (again && !(target && fits(target, again))) {
      // The first click has put something else here, which may be a link or a field.
      event.preventDefault();
      event.stopPropagation();
    } else if (target) outbox.send(tap(root, "press", again ?? aimAt(target)));
  }

  root.addEventListener("click", click, { capture: true });
  root.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType === "touch";
  });
}

/** @param {HTMLElement} root @param {Outbox} outbox @returns {() => boolean} Whether this click ends a drag. */
function listenToDrags(root, outbox) {
  /** @type {{ aim: Aim, place: string, scene: SVGSVGElement, x: number, y: number, piece?: Part } | null} */
  let drag = null;
  let dragged = false;

  root.addEventListener("pointerdown", (event) => {
    const target = closest(event.target, "[data-drag]");
    const [scene, place] = [target?.closest("svg"), target?.dataset.target];
    dragged = false;
    if (target && scene && place && event.button === 0) {
      drag = { aim: aimAt(target), place, scene, x: event.clientX, y: event.clientY };
    }
  });

  // Otherwise a finger on a piece would scroll the page.
  root.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

  root.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!dragged) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
      dragged = true;
      root.setPointerCapture(event.pointerId);
      outbox.send(tap(root, "lift", drag.aim));
    }
    const piece = carry(drag.scene, drag.place, dx, dy);
    if (drag.piece && drag.piece !== piece) putDown(drag.piece);
    drag.piece = piece;
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const ended = drag;
    drag = null;
    if (!ended || !dragged) return;
    setTimeout(() => {
      dragged = false;
    });
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    const onto = ended.scene.contains(under) ? closest(under, "[data-target]") : null;
    const done = () => ended.piece && putDown(ended.piece);
    if (onto && onto.dataset.target !== ended.place) outbox.send(tap(root, "drop", ended.aim, aimAt(onto)), { done });
    else done();
  }
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  return () => dragged;
}
