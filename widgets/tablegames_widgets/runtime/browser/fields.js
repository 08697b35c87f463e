// Turns changed fields into messages, and shows the kernel's values in them.

import { all, first } from "./dom.js";
import { aimAt, tap } from "./taps.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** Fields that are being typed in or dragged. @type {WeakSet<Field>} */
const editing = new WeakSet();

/** @param {Field} field @returns {field is HTMLInputElement & { type: "checkbox" }} */
const isCheckbox = (field) => field.type === "checkbox";

/** @param {Field} field */
const entered = (field) => ({
  type: "enter",
  target: field.name,
  value: isCheckbox(field) ? String(field.checked) : field.value,
});

/**
 * A `data-live` field is sent as it is typed. Enter in one with `data-submit` also presses that target.
 * @param {HTMLElement} root @param {import("./outbox.js").Outbox} outbox
 */
export function listenToFields(root, outbox) {
  root.addEventListener("input", (event) => {
    const field = /** @type {Field} */ (event.target);
    editing.add(field);
    // Read when its turn comes, so that quick typing sends only the latest text.
    if (field.dataset.live) outbox.send(() => entered(field));
    if (field.type === "range") field.nextElementSibling?.replaceChildren(field.value + field.dataset.unit);
  });
  root.addEventListener("change", (event) => {
    const field = /** @type {Field} */ (event.target);
    editing.delete(field);
    if (field instanceof HTMLInputElement && field.type === "file") return upload(field, outbox);
    outbox.send(entered(field));
  });
  root.addEventListener("keydown", (event) => {
    const field = /** @type {Field} */ (event.target);
    const button = field.dataset.submit && first(root, `[data-target="${field.dataset.submit}"]`);
    if (!button || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.repeat) return;
    editing.delete(field);
    outbox.send(entered(field));
    outbox.send(tap(root, "press", aimAt(button)));
  });
}

/** @param {HTMLInputElement} field @param {import("./outbox.js").Outbox} outbox */
async function upload(field, outbox) {
  const limit = Number(field.dataset.limit);
  for (const [index, file] of [...(field.files ?? [])].entries()) {
    const message = { type: "upload", target: field.name, name: file.name, index };
    // Of several, one that is too large is sent cut short, so that it is refused by its name. A folder cannot be read.
    const start = file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    if (file.size > limit && !field.multiple) outbox.send({ ...message, limit });
    else outbox.send(message, { buffers: [await start] });
  }
  field.value = "";
}

/** Attributes only give a field its first value. One that is being edited is left alone. @param {HTMLElement} root */
export function syncFields(root) {
  for (const field of /** @type {Field[]} */ (all(root, "select, input:not([type=file]), textarea"))) {
    const value = field.dataset.value ?? ("defaultValue" in field ? field.defaultValue : field.value);
    if (isCheckbox(field)) field.checked = field.defaultChecked;
    else if (!editing.has(field) && field.value !== value) field.value = value;
  }
}
