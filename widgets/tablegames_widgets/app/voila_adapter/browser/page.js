// The page's own script. It runs before anything is drawn, and before Voilà's.

import "../../../runtime/browser/polyfills.js";
import { all, make } from "../../../runtime/browser/dom.js";
import loader from "../../../runtime/browser/loader.js";
import { applyTheme } from "../../../runtime/browser/theme.js";
import { Connection } from "./connection.js";
import { releaseKernelOnLeaving } from "./kernel.js";
import { drawWhenShown, joinLooseSections, showStep } from "./steps.js";

/**
 * The part of Voilà's widget manager that is used here.
 * @typedef {object} Manager
 * @property {boolean} restoredStatus
 * @property {{ connect(slot: (value: unknown) => void): void }} restored
 * @property {(id: string) => Promise<unknown>} get_model
 * @property {(model: unknown) => Promise<{ luminoWidget: any }>} create_view
 * @property {any} rendermime
 */
/** @typedef {{ anchor: string, part: string }} Step */
/** A widget, or else any other output. @typedef {{ model_id?: string, step?: Step | null, data?: object, metadata?: object }} Output */

/** By the number of their cell. @type {Map<number, Output[]>} */
const outputs = new Map();
let started = false;

/** @param {number} place @param {Output} output */
function placeOutput(place, output) {
  outputs.set(place, [...(outputs.get(place) ?? []), output]);
}

/** A cell of someone's own has raised, and those after it have not run. @param {string} text */
function showError(text) {
  document.querySelector("main")?.prepend(make("pre", { class: "tg-error", role: "alert" }, text));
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
async function viewOf(manager, { model_id, data, metadata }) {
  if (!manager.restoredStatus) await new Promise((go) => manager.restored.connect(go));
  if (model_id) return (await manager.create_view(await manager.get_model(model_id))).luminoWidget;
  const { rendermime } = manager;
  const view = rendermime.createRenderer(rendermime.preferredMimeType(data, "any"));
  await view.renderModel(rendermime.createModel({ data, metadata, trusted: true }));
  return view;
}

/** @typedef {(output: Output, cell: HTMLElement) => Promise<void>} Draw */

/** @param {Draw} draw @param {HTMLElement} cell @param {number} place */
async function drawCell(draw, cell, place) {
  try {
    for (const output of outputs.get(place) ?? []) await draw(output, cell);
    cell.dataset.drawn = "true";
  } catch (error) {
    console.error(error);
    showFailure(place);
  }
}

/** @param {Draw} draw */
function drawPage(draw) {
  for (const cell of /** @type {HTMLElement[]} */ (all(document, ".tg-output"))) {
    const place = Number(cell.id.replace("output-", ""));
    const named = outputs.get(place)?.flatMap((output) => output.step ?? []) ?? [];
    drawWhenShown(cell, named, () => drawCell(draw, cell, place));
  }
  joinLooseSections();
  showStep();
}

/** For a page of our panels alone, whose views last as long as it does. */
function drawPanels() {
  const [connection, { signal }] = [new Connection(), new AbortController()];
  drawPage(async ({ model_id = "" }, cell) => {
    const model = await connection.get_model(model_id);
    await loader.render({ model, el: cell.appendChild(make("div", {})), signal });
  });
}

applyTheme();
releaseKernelOnLeaving(() => started);

// The template calls these, but for the last, which Voilà calls while a slow cell runs.
Object.assign(window, { placeOutput, showError, showFailure, drawPanels, voila_heartbeat() {} });

// For someone's own notebook. Voilà sets this when it has started, with no widget manager if the kernel is already gone.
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
