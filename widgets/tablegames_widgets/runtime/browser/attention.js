// Whether someone is at the page.

const ATTENDED_MS = 5 * 60_000;
let lastUsed = Date.now();

function used() {
  lastUsed = Date.now();
}

for (const type of ["wheel", "touchstart", "keydown", "pointerdown"]) addEventListener(type, used, { passive: true });

export const isAttended = () => !document.hidden && Date.now() - lastUsed < ATTENDED_MS;
