// JupyterLab loads every extension's script before it starts any, so the polyfills come first.

import "../../../runtime/browser/polyfills.js";

const plugin = {
  id: "tablegames:links",
  autoStart: true,

  /**
   * Opens the notebook that a panel links to in a tab of JupyterLab's own. The browser would load JupyterLab again.
   * @param {any} app
   */
  activate(app) {
    addEventListener("tg-open-notebook", (event) => {
      const { detail } = /** @type {CustomEvent<string>} */ (event);
      const here = (app.shell.currentWidget?.context?.path ?? "").split("/").map(encodeURIComponent).join("/");
      const path = decodeURIComponent(new URL(detail, `${location.origin}/${here}`).pathname.slice(1));
      event.preventDefault();
      app.commands.execute("docmanager:open", { path });
    });
  },
};

// JupyterLab expects each script to leave a module federation container under the extension's name.
const container = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
window._JUPYTERLAB = Object.assign(window._JUPYTERLAB ?? {}, { tablegames: container });
