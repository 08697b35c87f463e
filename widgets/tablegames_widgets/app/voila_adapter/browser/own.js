// The script of someone's own notebook, whose outputs Voilà's widget manager draws. It runs before Voilà's.

import "../../../runtime/browser/polyfills.js";
import { make } from "../../../runtime/browser/dom.js";
import { releaseKernelOnLeaving } from "./kernel.js";
import { drawPage } from "./page.js";

/**
 * The part of Voilà's widget manager that is used here.
 * @typedef {object} Manager
 * @property {boolean} restoredStatus
 * @property {{ connect(slot: (value: unknown) => void): void }} restored
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(model: unknown) => Promise<{ luminoWidget: any }>} create_view
 * @property {any} rendermime
 */

let started = false;

/** A cell has raised, and those after it have not run. @param {string} text */
function showError(text) {
  document.querySelector("main")?.prepend(make("pre", { class: "tg-error", role: "alert" }, text));
}

/**
 * Makes an output's view, once the manager has every model. Voilà's own renderer polls for a model for two seconds, and
 * gives up for good on one that comes in its last pause.
 * @param {Manager} manager @param {import("./page.js").Output} output
 */
async function viewOf(manager, { model_id, data, metadata }) {
  if (!manager.restoredStatus) await new Promise((go) => manager.restored.connect(go));
  if (model_id) return (await manager.create_view(await manager.get_model(model_id))).luminoWidget;
  const { rendermime } = manager;
  const view = rendermime.createRenderer(rendermime.preferredMimeType(data, "any"));
  await view.renderModel(rendermime.createModel({ data, metadata, trusted: true }));
  const text = /** @type {Record<string, string>} */ (data)["text/plain"];
  view.node.querySelector("img:not([alt])")?.setAttribute("alt", text?.replace(/^<|>$/g, "") ?? "");
  return view;
}

releaseKernelOnLeaving(() => started);
Object.assign(window, { showError });

// Voilà sets this when it has started, with no widget manager if the kernel is already gone.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    started = true;
    drawPage(async (output, cell) => {
      const view = await viewOf(app.widgetManager, output);
      view.constructor.attach(view, cell);
    });
  },
});
