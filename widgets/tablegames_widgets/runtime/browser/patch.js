// Patches a panel to match new markup, keeping the elements that stay: so focus, scrolling and animations survive.

import { Idiomorph } from "idiomorph";
import { all, make } from "./dom.js";

const NAMED = "[data-key], [data-target], [data-whole], .tg-scene, [class]:not(svg *)";
const FIELD_STATE = ["value", "checked"];

/**
 * Idiomorph tells elements apart only by `id`, which must be unique on the page. So each one that has a key, a target
 * or a class is named by its path from the view.
 * @param {DocumentFragment} markup @param {string} view
 */
function giveIds(markup, view) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const part of all(markup, NAMED)) {
    const { key, target, whole } = part.dataset;
    const name = key ?? target ?? whole ?? part.getAttribute("class");
    const path = `${part.parentElement?.closest("[id]")?.id ?? view}/${name}`.replaceAll(" ", "+");
    const count = counts.get(path) ?? 0;
    counts.set(path, count + 1);
    part.id ||= `${path}.${count}`;
  }
}

/** @type {import("idiomorph").ConfigCallbacks} */
const callbacks = {
  // A `data-whole` drawing is never looked into: one that differs has another id.
  beforeNodeMorphed: (old, next) => !(old.hasAttribute?.("data-whole") || old.isEqualNode(next)),

  // Whether a <details> is open is the reader's business, and what a field holds is for `syncFields`.
  beforeAttributeUpdated(name, element, change) {
    if (name === "open") return change !== "remove";
    return name !== "selected" && !(FIELD_STATE.includes(name) && element.matches("input, textarea"));
  },

  afterNodeMorphed(old, next) {
    if (!(old instanceof HTMLInputElement && next instanceof Element)) return;
    for (const name of FIELD_STATE) {
      const value = next.getAttribute(name);
      if (value === null) old.removeAttribute(name);
      else old.setAttribute(name, value);
    }
  },
};

/** @param {HTMLElement} content Its id starts those of its parts. @param {string} html */
export function patch(content, html) {
  const markup = Object.assign(make("template"), { innerHTML: html }).content;
  giveIds(markup, content.id);
  Idiomorph.morph(content, markup, { morphStyle: "innerHTML", restoreFocus: false, callbacks });
}
