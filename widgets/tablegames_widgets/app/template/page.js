// Runs before anything is drawn, so that a dark page never flashes light.
(() => {
  let chosen = null;
  try {
    chosen = localStorage.getItem("tablegames-theme");
  } catch {}
  document.documentElement.dataset.theme = chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
})();

// Voilà draws each output where it finds its script.
function placeOutput(place) {
  document.getElementById(`output-${place}`).append(document.currentScript.previousElementSibling);
}

function showFailure(place) {
  const again = Object.assign(document.createElement("a"), { href: "", textContent: "⟳ Reload · Recargar" });
  document.getElementById(`output-${place}`).append(again);
  document.body.dataset.failed = "true";
}

// On an overloaded machine the widget manager can give up on a panel, and it never tries again. A reload does.
const RETRY_MS = 60_000;
const giveUps = new MutationObserver((changes) => {
  const output = changes.find(({ target }) => target.firstChild?.data?.startsWith("Error displaying widget"))?.target.closest(".tg-output");
  if (!output) return;
  giveUps.disconnect();
  if (Date.now() - (history.state?.retried ?? 0) < RETRY_MS) return showFailure(output.id.replace("output-", ""));
  history.replaceState({ retried: Date.now() }, "");
  location.reload();
});
giveUps.observe(document.documentElement, { childList: true, subtree: true });
setTimeout(() => giveUps.disconnect(), 5 * RETRY_MS);

// Voilà calls this while a slow cell runs.
window.voila_heartbeat = () => {};

// A page that the Back button brings out of the cache has already shut its kernel down.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A closing tab shuts its kernel down by repeating this cookie, which Voilà does not always set.
if (!/\b_xsrf=/.test(document.cookie)) {
  const token = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${location.pathname.split("voila/render/")[0]}; SameSite=Lax`;
}
