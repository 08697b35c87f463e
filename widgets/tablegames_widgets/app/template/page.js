// Runs before anything is drawn, so that a dark page never flashes light.
(() => {
  let chosen = null;
  try {
    chosen = localStorage.getItem("tablegames-theme");
  } catch {}
  document.documentElement.dataset.theme = chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
})();

const outputs = [];

function placeOutput(place, widget) {
  outputs.push({ place, modelId: widget.model_id });
}

function showFailure(place) {
  const again = Object.assign(document.createElement("a"), { href: "", textContent: "⟳ Reload · Recargar" });
  document.getElementById(`output-${place}`).append(again);
  document.body.dataset.failed = "true";
}

// Voilà's own renderer polls for a model for two seconds, and gives up for good on one that comes in its last pause.
// So this waits until the manager has them all.
async function drawOutput(manager, { place, modelId }) {
  try {
    if (!manager.restoredStatus) await new Promise((go) => manager.restored.connect(go));
    const { luminoWidget } = await manager.create_view(await manager.get_model(modelId));
    luminoWidget.constructor.attach(luminoWidget, document.getElementById(`output-${place}`));
  } catch (error) {
    console.error(error);
    showFailure(place);
  }
}

// Voilà sets this when it has started. It has no widget manager if the kernel is already gone.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    for (const output of outputs) drawOutput(app.widgetManager, output);
  },
});

// Voilà calls this while a slow cell runs.
window.voila_heartbeat = () => {};

// A page that the Back button brings out of the cache has already shut its kernel down.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A closing tab shuts its kernel down by repeating this cookie, which Voilà does not always set.
if (!/\b_xsrf=/.test(document.cookie)) {
  const token = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${location.pathname.split("voila/render/")[0]}; SameSite=Lax`;
}
