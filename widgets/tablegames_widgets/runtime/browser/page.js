// What concerns the page around a panel: going to a part of it, the theme, printing, and a lost kernel.

const CELL = ".tg-cell, .jp-Cell";
const inLab = () => !document.body.dataset.voila;

// A part of a lesson starts at the heading above its panel.
function startOf(panel) {
  for (let cell = panel.closest(CELL); cell; cell = cell.previousElementSibling) {
    if (cell.querySelector("h1, h2, h3")) return cell;
  }
  return panel;
}

const panelsBeside = (root) => [...(root.closest(".jp-Notebook") ?? document).querySelectorAll(".tg[data-anchor]")];

function goTo(root, anchor, { focus = false } = {}) {
  const panel = panelsBeside(root).find((each) => each.dataset.anchor === anchor);
  if (!panel) return;
  const start = startOf(panel);
  start.scrollIntoView({ block: "start" });
  if (focus) Object.assign(start, { tabIndex: -1 }).focus({ preventScroll: true });
}

function currentAnchor(root) {
  const parts = panelsBeside(root).filter((each) => each !== root);
  return parts.find((each) => each.getBoundingClientRect().bottom > innerHeight / 3)?.dataset.anchor;
}

// Panels arrive one by one and push the page about, so each of them goes back to the place that the address names.
function followAddress(root) {
  const anchor = window.tablegamesSought ?? location.hash.slice(1);
  if (anchor && !window.tablegamesScrolled) goTo(root, anchor);
}

// On a phone the reply to a move is under the board, and the next prompt is over it. Either may be off the screen.
// Call this before a redraw, and call what it returns after.
function keepInView(root) {
  const reply = () => root.querySelector(".tg-side .tg-note");
  const asking = () => root.querySelector(".tg-side :is(.tg-form, [data-takes-focus], [data-target=again])");
  const [told, asked] = [reply()?.textContent, asking()];
  return () => {
    const news = reply()?.textContent !== told && reply();
    const wanted = news ? (news.dataset.verdict ? news.parentElement : news) : asked && !asking() && root.querySelector(".tg-head");
    if (!wanted || !root.dataset.ready) return;
    const { top, bottom } = root.getBoundingClientRect();
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
    if (top < innerHeight && bottom > 0) wanted.scrollIntoView({ block: "nearest", behavior });
  };
}

function printCellAbove(root) {
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { className: "tg-unseen" }));
  const cell = root.closest(CELL).previousElementSibling;
  const style = "body{font:12pt/1.45 sans-serif}td,th{border-bottom:1px solid #999;padding:5pt;text-align:left}table{border-collapse:collapse}a[class*=nchor]{display:none}";
  frame.contentDocument.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  frame.contentDocument.body.append((cell.querySelector(".jp-RenderedMarkdown") ?? cell).cloneNode(true));
  frame.contentWindow.onafterprint = () => frame.remove();
  frame.contentWindow.print();
}

// A page served over plain HTTP has no clipboard API, so there the field beside the button is copied instead.
function copyText(button) {
  const fromField = () => (button.parentElement.querySelector("input").select(), document.execCommand("copy"));
  if (navigator.clipboard) navigator.clipboard.writeText(button.dataset.text).catch(fromField);
  else fromField();
}

function switchTheme() {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  writeStorage({ "tablegames-theme": theme }, null);
}

function listenToPage(root, signal) {
  for (const type of ["wheel", "touchstart", "keydown", "pointerdown"]) {
    window.addEventListener(type, () => (window.tablegamesScrolled = Date.now()), { signal, passive: true });
  }
  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[href], [data-page]");
    if (!link) return;
    if (link.dataset.page === "print") printCellAbove(root);
    else if (link.dataset.page === "copy") copyText(link);
    else if (link.dataset.page === "theme") switchTheme();
    else if (link.dataset.page === "keep-place") link.hash = currentAnchor(root) ?? "";
    else if (link.getAttribute("href").startsWith("#")) {
      event.preventDefault();
      link.closest("details")?.removeAttribute("open");
      goTo(root, link.hash.slice(1), { focus: true });
    }
  });
  const closeMenus = (event) => {
    if (event.key === "Escape" || (event.type === "click" && !root.contains(event.target))) {
      root.querySelector(".tg-menu[open]")?.removeAttribute("open");
    }
  };
  for (const type of ["click", "keydown"]) window.addEventListener(type, closeMenus, { signal });
}

function showAlarm(kind, words) {
  if (document.querySelector(".tg-alarm")) return;
  const alarm = Object.assign(document.createElement("div"), { className: "tg tg-alarm", role: "alert" });
  alarm.dataset.alarm = kind;
  const resume = Object.assign(document.createElement("button"), { className: "tg-button tg-primary" });
  resume.textContent = inLab() ? "✕" : words.resume;
  resume.onclick = () => (inLab() ? alarm.remove() : location.reload());
  alarm.append(kind === "lost" && inLab() ? words.lostInLab : words[kind], resume);
  document.body.append(alarm);
}
