// The links and buttons that need no kernel: going to a part of the page, the theme, printing, copying and menus.

import { closest, first, inLab, make } from "./dom.js";
import { CELL, inSteps, scrollToStep } from "./places.js";
import { switchTheme } from "./theme.js";

/** Prints the card that a button is on, or else the cell above it, and nothing more. @param {Part} button */
function print(button) {
  const above = button.closest(CELL)?.previousElementSibling;
  const wanted = button.closest(".tg-reference") ?? above?.querySelector(".jp-RenderedMarkdown") ?? above;
  if (!wanted) return;
  first(document, ".tg-printing")?.remove();
  const copy = make("div", { class: "tg tg-printing" }, wanted.cloneNode(true));
  // First in the page, because a chart finds its patterns by id, and the original's are hidden.
  document.body.prepend(copy);
  addEventListener("afterprint", () => copy.remove(), { once: true });
  window.print();
}

/** The same step in another language, which from now on is the one chosen. @param {HTMLAnchorElement} link */
function switchLanguage(link) {
  if (document.body.dataset.step) link.hash = document.body.dataset.step;
  try {
    localStorage.setItem("tablegames-language", link.lang);
  } catch {
    // Storage is switched off.
  }
}

/** @param {HTMLElement} root @param {HTMLAnchorElement} link @param {Event} click */
function follow(root, link, click) {
  const address = link.getAttribute("href") ?? "";
  if (link.dataset.page === "language") switchLanguage(link);
  link.closest("details")?.removeAttribute("open");
  if (address.startsWith("#") && !inSteps()) {
    click.preventDefault();
    scrollToStep(root, address.slice(1));
  } else if (inLab() && link.pathname.endsWith(".ipynb")) {
    // Our extension takes this, where it is installed.
    const unanswered = dispatchEvent(new CustomEvent("tg-open-notebook", { detail: address, cancelable: true }));
    if (!unanswered) click.preventDefault();
  }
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
    if (link instanceof HTMLAnchorElement) follow(root, link, event);
    else if (link.dataset.page === "print") print(link);
    else if (link.dataset.page === "copy") copyText(link);
    else if (link.dataset.page === "theme") switchTheme();
  });
  const closeMenu = () => first(root, ".tg-menu[open]")?.removeAttribute("open");
  addEventListener("click", (event) => event.composedPath().includes(root) || closeMenu(), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenu(), { signal });
}
