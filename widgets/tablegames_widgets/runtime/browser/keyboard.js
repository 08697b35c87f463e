// A board is one stop for Tab. Arrow keys move among its places, Enter or Space taps, and Escape lets go.

import { all, closest, first } from "./dom.js";
import { aimAt, tap } from "./taps.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The panels that were last used by keyboard. @type {WeakSet<HTMLElement>} */
const byKeyboard = new WeakSet();

/** @param {Part} scene @returns {SVGGraphicsElement[]} */
const placesIn = (scene) => all(scene, ".tg-target");

/** @param {SVGGraphicsElement} place */
function centreOf(place) {
  const box = place.getBBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {SVGGraphicsElement} place @param {number[]} direction */
function neighbour(place, [dx, dy]) {
  const [x, y] = centreOf(place);
  const ahead = placesIn(place.ownerSVGElement ?? place).flatMap((other) => {
    const [toX, toY] = centreOf(other);
    const along = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return along > 12 ? [{ other, cost: along + 2.5 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.other;
}

/** @param {HTMLElement} root */
function setTabStops(root) {
  for (const places of all(root, ".tg-scene").map(placesIn)) {
    const focused = places.find((each) => each === document.activeElement);
    const stop = focused ?? places.find((each) => each.dataset.cue) ?? places[0];
    for (const place of places) if (place === stop || place.tabIndex === 0) place.tabIndex = place === stop ? 0 : -1;
  }
}

/** @param {HTMLElement} root @param {import("./outbox.js").Outbox} outbox */
export function listenToKeys(root, outbox) {
  root.addEventListener("keydown", (event) => {
    byKeyboard.add(root);
    const place = closest(event.target, ".tg-target");
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!(place instanceof SVGGraphicsElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      neighbour(place, ARROWS[event.key])?.focus();
      setTabStops(root);
    } else if (event.key === "Escape") {
      if (!event.repeat) outbox.send({ type: "press", target: "cancel" });
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) outbox.send(tap(root, "press", aimAt(place)));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
  root.addEventListener("pointerdown", () => byKeyboard.delete(root));
}

/**
 * Call it before a redraw, and call what it returns after: the focus never drops out of the panel.
 * @param {HTMLElement} root
 */
export function holdFocus(root) {
  const held = root.contains(document.activeElement) ? /** @type {Part} */ (document.activeElement) : null;
  const offered = first(root, "[data-takes-focus]");
  return () => {
    setTabStops(root);
    const offer = first(root, "[data-takes-focus]");
    if (!held || !byKeyboard.has(root)) return;
    if (offer && offer !== offered) return offer.focus();
    const spent = held === offered && !offer;
    if (held.isConnected && !spent) return held.focus({ preventScroll: true });
    const onBoard = spent || held.matches(".tg-target") ? first(root, ".tg-target[tabindex='0']") : null;
    const next =
      onBoard ??
      first(root, "[data-autofocus]:not([aria-disabled])") ??
      first(root, ".tg-target[tabindex='0'], .tg-board button") ??
      first(root, "button");
    next?.focus();
  };
}
