// What every page does: it places the outputs that the template names.

import { all, make } from "../../../runtime/browser/dom.js";
import { applyTheme } from "../../../runtime/browser/theme.js";
import { drawWhenShown, joinLooseSections, showStep } from "./steps.js";

/** @typedef {{ anchor: string, part: string }} Step */
/** A widget, or else any other output. @typedef {{ model_id?: string, step?: Step | null, data?: object, metadata?: object }} Output */

/** By the number of their cell. @type {Map<number, Output[]>} */
const outputs = new Map();

/** @param {number} place @param {Output} output */
function placeOutput(place, output) {
  outputs.set(place, [...(outputs.get(place) ?? []), output]);
}

/** @param {number} place */
function showFailure(place) {
  document.getElementById(`output-${place}`)?.append(make("a", { href: "" }, "⟳ Reload · Recargar"));
  document.body.dataset.failed = "true";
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
export function drawPage(draw) {
  for (const cell of /** @type {HTMLElement[]} */ (all(document, ".tg-output"))) {
    const place = Number(cell.id.replace("output-", ""));
    const named = outputs.get(place)?.flatMap((output) => output.step ?? []) ?? [];
    drawWhenShown(cell, named, () => drawCell(draw, cell, place));
  }
  joinLooseSections();
  showStep();
}

applyTheme();

// The template calls these, but for the last, which Voilà calls while a slow cell runs.
Object.assign(window, { placeOutput, showFailure, voila_heartbeat() {} });
