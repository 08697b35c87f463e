// Whether someone is at the page.

const ATTENDED_MS = 5 * 60_000;
const opened = Date.now();
/** @type {number | undefined} */
let lastUsed;

function used() {
  lastUsed = Date.now();
}

for (const type of ["wheel", "touchstart", "keydown", "pointerdown"]) addEventListener(type, used, { passive: true });

export const hasBeenUsed = () => lastUsed !== undefined;
export const isAttended = () => !document.hidden && Date.now() - (lastUsed ?? opened) < ATTENDED_MS;
