// The browser's storage, on behalf of Python. Panels on this page and in other tabs hear of each change.

/** @import { Outbox } from "./outbox.js" */

const STORED = "tablegames-stored";

/** @param {string[]} prefixes @param {string} key */
const isUnder = (prefixes, key) => prefixes.some((each) => key.startsWith(each));

/** @param {string[]} prefixes @returns {Record<string, string>} */
function storedUnder(prefixes) {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => isUnder(prefixes, key)));
  } catch {
    return {};
  }
}

/**
 * False if the browser refused: storage is full, or switched off.
 * @param {Record<string, string | null>} entries
 * @param {string[] | null} writer A panel is known by its `watched` list, which all of its views share.
 */
function write(entries, writer) {
  try {
    for (const [key, value] of Object.entries(entries)) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    }
    return true;
  } catch {
    return false;
  } finally {
    dispatchEvent(new CustomEvent(STORED, { detail: { keys: Object.keys(entries), writer } }));
  }
}

/** @param {Order} order @param {Model} model @param {Outbox} outbox */
export function obeyStorage({ store, forget }, model, outbox) {
  if (store && !write(store, model.get("watched"))) outbox.send({ type: "unstored" });
  if (forget) write(Object.fromEntries(Object.keys(storedUnder([forget])).map((key) => [key, null])), null);
}

/** @param {Model} model */
export const hasStored = (model) => Object.keys(storedUnder(model.get("watched"))).length > 0;

/** It reads the storage when its turn comes, after what earlier answers have stored. @param {Model} model */
export const restore = (model) => () => ({ type: "restore", entries: storedUnder(model.get("watched")) });

/** @param {Model} model @param {Outbox} outbox @param {AbortSignal} signal */
export function watchStorage(model, outbox, signal) {
  const watched = (/** @type {string | null} */ key) => key === null || isUnder(model.get("watched"), key);
  const storedHere = (/** @type {Event} */ event) => {
    const { writer, keys } = /** @type {CustomEvent} */ (event).detail;
    if (writer !== model.get("watched") && keys.some(watched)) outbox.send(restore(model));
  };
  addEventListener("storage", (event) => watched(event.key) && outbox.send(restore(model)), { signal });
  addEventListener(STORED, storedHere, { signal });
}
