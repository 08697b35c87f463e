// The page's own script. It runs before anything is drawn, and before Voilà's.

import "../../../runtime/browser/polyfills.js";
import { make } from "../../../runtime/browser/dom.js";
import { applyTheme } from "../../../runtime/browser/theme.js";
import { releaseKernelOnLeaving } from "./kernel.js";
import { drawWhenShown, showStep } from "./steps.js";

/**
 * The part of Voilà's widget manager that is used here.
 * @typedef {object} Manager
 * @property {boolean} restoredStatus
 * @property {{ connect(slot: (value: unknown) => void): void }} restored
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(model: unknown) => Promise<{ luminoWidget: any }>} create_view
 */
/** @typedef {{ anchor: string, part: string }} Step */
/** @typedef {{ place: number, modelId: string, step: Step | null }} Output */

/** @type {Output[]} */
const outputs = [];
let started = false;

/** @param {number} place @param {{ model_id: string, step?: Step | null }} widget */
function placeOutput(place, widget) {
  outputs.push({ place, modelId: widget.model_id, step: widget.step ?? null });
}

/** @param {number} place */
function showFailure(place) {
  document.getElementById(`output-${place}`)?.append(make("a", { href: "" }, "⟳ Reload · Recargar"));
  document.body.dataset.failed = "true";
}

/**
 * Voilà's own renderer polls for a model for two seconds, and gives up for good on one that comes in its last pause.
 * So this waits until the manager has them all.
 * @param {Manager} manager @param {Output} output
 */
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

applyTheme();
releaseKernelOnLeaving(() => started);

// The template calls the first two. Voilà calls the last while a slow cell runs.
Object.assign(window, { placeOutput, showFailure, voila_heartbeat() {} });

// Voilà sets this when it has started. It has no widget manager if the kernel is already gone.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    started = true;
    for (const output of outputs) {
      const place = /** @type {Element} */ (document.getElementById(`output-${output.place}`));
      drawWhenShown(place, output.step, () => drawOutput(app.widgetManager, output));
    }
    showStep();
  },
});
