// Light or dark: as last chosen in this browser, or else as the system is.

const KEY = "tablegames-theme";
const page = document.documentElement;

export function applyTheme() {
  page.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    page.dataset.theme = localStorage.getItem(KEY) ?? page.dataset.theme;
  } catch {
    // Storage is switched off.
  }
}

export function switchTheme() {
  page.dataset.theme = page.dataset.theme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(KEY, page.dataset.theme);
  } catch {
    // The choice lasts for this page only.
  }
}
