// Hands the learner a file.

import { make } from "./dom.js";

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
