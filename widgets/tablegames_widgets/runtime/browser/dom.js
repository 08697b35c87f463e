// Finding and making elements, with their types.

/**
 * @template {Element} [T=Part]
 * @param {ParentNode} root @param {string} selector @returns {T[]}
 */
export const all = (root, selector) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/** @param {ParentNode} root @param {string} selector @returns {Part | null} */
export const first = (root, selector) => root.querySelector(selector);

/** @param {EventTarget | null} from @param {string} selector @returns {Part | null} */
export const closest = (from, selector) => (from instanceof Element ? from.closest(selector) : null);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const inLab = () => !document.body.dataset.voila;
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
