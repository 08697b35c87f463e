// The script of a page that holds only our panels. It has all that they need, so nothing else is fetched.

import "../../../runtime/browser/polyfills.js";
import { make } from "../../../runtime/browser/dom.js";
import { render } from "../../../runtime/browser/panel.js";
import { Connection } from "./connection.js";
import { showFirstLook } from "./first_look.js";
import { releaseKernelOnLeaving } from "./kernel.js";
import { drawPage } from "./page.js";

function drawPanels() {
  // The views last as long as the page does.
  const [connection, { signal }] = [new Connection(), new AbortController()];
  drawPage(async ({ model_id = "" }, cell) => {
    const model = await connection.get_model(model_id);
    render({ model, el: cell.appendChild(make("div", {})), signal });
  });
}

releaseKernelOnLeaving(() => false);

// The template calls these.
Object.assign(window, { drawPanels, showFirstLook });
