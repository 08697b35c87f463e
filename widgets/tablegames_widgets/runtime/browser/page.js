// The links and buttons that need no kernel: going to a part of the page, the theme, printing, copying and menus.

import { closest, first, make } from "./dom.js";
import { CELL, currentAnchor, goTo } from "./scrolling.js";
import { switchTheme } from "./theme.js";

const PRINT_STYLE =
  "body{font:12pt/1.45 sans-serif}td,th{border-bottom:1px solid #999;padding:5pt;text-align:left}" +
  "table{border-collapse:collapse}a[class*=nchor]{display:none}";

/** @param {HTMLElement} root */
function printCellAbove(root) {
  const cell = root.closest(CELL)?.previousElementSibling;
  if (!cell) return;
  const frame = document.body.appendChild(make("iframe", { class: "tg-unseen" }));
  const sheet = /** @type {Window} */ (frame.contentWindow);
  sheet.document.head.append(make("style", {}, PRINT_STYLE));
  sheet.document.body.append((cell.querySelector(".jp-RenderedMarkdown") ?? cell).cloneNode(true));
  sheet.onafterprint = () => frame.remove();
  sheet.print();
}

/**
 * A page served over plain HTTP has no clipboard API, so there the field beside the button is copied instead.
 * @param {Part} button
 */
function copyText(button) {
  function fromField() {
    button.parentElement?.querySelector("input")?.select();
    document.execCommand("copy");
  }
  if (navigator.clipboard) navigator.clipboard.writeText(button.dataset.text ?? "").catch(fromField);
  else fromField();
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function listenToPage(root, signal) {
  root.addEventListener("click", (event) => {
    const link = closest(event.target, "a[href], [data-page]");
    if (!link) return;
    if (link.dataset.page === "print") printCellAbove(root);
    else if (link.dataset.page === "copy") copyText(link);
    else if (link.dataset.page === "theme") switchTheme();
    else if (!(link instanceof HTMLAnchorElement)) return;
    else if (link.dataset.page === "keep-place") link.hash = currentAnchor(root) ?? "";
    else if (link.getAttribute("href")?.startsWith("#")) {
      event.preventDefault();
      link.closest("details")?.removeAttribute("open");
      goTo(root, link.hash.slice(1), { focus: true });
    }
  });
  const closeMenu = () => first(root, ".tg-menu[open]")?.removeAttribute("open");
  addEventListener("click", (event) => event.composedPath().includes(root) || closeMenu(), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenu(), { signal });
}
