// Hands the learner a file.

import { make } from "./dom.js";

/** @param {string} name @param {{ text?: string, base64?: string }} contents */
export function download(name, { text, base64 }) {
  const data = text ?? Uint8Array.from(atob(base64 ?? ""), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
