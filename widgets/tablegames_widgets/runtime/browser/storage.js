// The browser's storage, on behalf of Python. A kernel is told once what it holds, and then of each change by others.

/** @import { Outbox } from "./outbox.js" */

const OURS = "tablegames";

/**
 * What this page knows of one kernel. Any of its views can speak for all.
 * @typedef {object} Kernel
 * @property {Set<Outbox>} outboxes
 * @property {Promise<unknown>} greeted
 * @property {string[] | null} changed The keys that wait their turn to be sent.
 */

/** By the id of the assets that its panels share. @type {Map<string, Kernel>} */
const kernels = new Map();

/** @param {"localStorage" | "sessionStorage"} area @returns {Entries} */
function read(area) {
  try {
    return Object.fromEntries(Object.entries(window[area]).filter(([key]) => key.startsWith(OURS)));
  } catch {
    return {};
  }
}

/**
 * False if the browser refused: storage is full, or switched off.
 * @param {"localStorage" | "sessionStorage"} area @param {Entries} entries
 */
function write(area, entries) {
  try {
    for (const [key, value] of Object.entries(entries)) {
      if (value === null) window[area].removeItem(key);
      else window[area].setItem(key, value);
    }
    return true;
  } catch {
    return false;
  }
}

const everything = () => ({
  type: "open",
  origin: location.origin,
  languages: navigator.languages,
  browser: read("localStorage"),
  tab: read("sessionStorage"),
});

/**
 * With no keys, it still has the kernel look at its own store again. Values are read when the message leaves: of two
 * tabs that write one key at once, each would otherwise be told the other's.
 * @param {Kernel} kernel @param {Iterable<string>} keys
 */
function tell(kernel, keys) {
  const [outbox] = kernel.outboxes;
  const queued = kernel.changed !== null;
  kernel.changed = [...(kernel.changed ?? []), ...keys];
  function message() {
    const browser = Object.fromEntries((kernel.changed ?? []).map((key) => [key, localStorage.getItem(key)]));
    kernel.changed = null;
    return { type: "stored", browser };
  }
  if (!queued) outbox.send(message, { patient: true });
}

/** @param {Order} order @param {Model} model @param {Outbox} outbox */
export function obeyStorage({ browser, tab }, model, outbox) {
  if (tab) write("sessionStorage", tab);
  if (!browser) return;
  if (!write("localStorage", browser)) return outbox.send({ type: "unstored" });
  // Notebooks in one JupyterLab window get no storage events from each other.
  for (const [assets, kernel] of kernels) if (assets !== model.get("assets")) tell(kernel, Object.keys(browser));
}

/**
 * Resolves once the view's kernel knows what is stored.
 * @param {Model} model @param {Outbox} outbox @param {AbortSignal} signal
 */
export function shareStorage(model, outbox, signal) {
  const assets = model.get("assets");
  const kernel = kernels.get(assets) ?? {
    outboxes: new Set(),
    changed: null,
    greeted: new Promise((done) => {
      outbox.send(everything, { done: () => done(null) });
      signal.addEventListener("abort", done);
    }),
  };
  kernels.set(assets, kernel);
  kernel.outboxes.add(outbox);
  signal.addEventListener("abort", () => {
    const spokeForAll = [...kernel.outboxes][0] === outbox;
    kernel.outboxes.delete(outbox);
    if (!kernel.outboxes.size) kernels.delete(assets);
    else if (spokeForAll && kernel.changed) {
      const { changed } = kernel;
      kernel.changed = null;
      tell(kernel, changed);
    }
  });
  return kernel.greeted;
}

addEventListener("storage", ({ key }) => {
  for (const kernel of kernels.values()) {
    if (key === null) [...kernel.outboxes][0].send(everything);
    else if (key.startsWith(OURS)) tell(kernel, [key]);
  }
});

// Another browser, or a server on another port, may have changed the store meanwhile.
addEventListener("focus", () => {
  for (const kernel of kernels.values()) tell(kernel, []);
});
