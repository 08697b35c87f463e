// Shows a printable page over this one. A new window would be blocked, since it is opened long after the click.

import { make } from "./dom.js";
import { download } from "./download.js";

/** @param {string} name @param {Order} order */
export function preview(name, { text, words = {} }) {
  const page = Object.assign(make("iframe", { title: name }), { srcdoc: text });
  const dialog = make("dialog", { class: "tg tg-preview", "aria-label": name });
  /** @param {string} key @param {() => void} action */
  function button(key, action) {
    const look = key === "print" ? "tg-button tg-primary" : "tg-button";
    return Object.assign(make("button", { type: "button", class: look }, words[key]), { onclick: action });
  }
  const buttons = [
    button("print", () => page.contentWindow?.print()),
    button("save", () => download(name, { text })),
    button("close", () => dialog.close()),
  ];
  dialog.append(make("div", { class: "tg-row" }, ...buttons), page);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}
