// A tap waits its turn in the outbox, and counts if what it was aimed at is still there.

import { all, closest } from "./dom.js";

/**
 * What a tap was aimed at. A button with a `data-key` stays the same button when its target changes. Whatever is
 * inside a `data-turn` is another thing once that changes, so that no tap acts for the next player.
 * @typedef {{ key?: string, turn?: string, label?: string | null }} Aim
 */

/** @param {Part} part @returns {Aim} */
export const aimAt = (part) => ({
  key: part.dataset.key ?? part.dataset.target,
  turn: closest(part, "[data-turn]")?.dataset.turn,
});

/** @param {Part} part @param {Aim} aim */
export function fits(part, aim) {
  const { key, turn } = aimAt(part);
  return key === aim.key && turn === aim.turn && (aim.label === undefined || aim.label === part.textContent);
}

/** @param {HTMLElement} root @param {Aim} aim */
function targetOf(root, aim) {
  return all(root, "[data-target]:not([aria-disabled])").find((each) => fits(each, aim))?.dataset.target;
}

/**
 * @param {HTMLElement} root @param {"press" | "lift" | "drop"} type @param {Aim} aim @param {Aim} [ontoAim]
 * @returns {() => Message | null}
 */
export const tap = (root, type, aim, ontoAim) => () => {
  const [target, onto] = [targetOf(root, aim), ontoAim && targetOf(root, ontoAim)];
  return target === undefined || (ontoAim && onto === undefined) ? null : { type, target, onto };
};
