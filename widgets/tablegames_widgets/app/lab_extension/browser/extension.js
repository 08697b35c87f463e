// An extension with no plugin. JupyterLab loads every extension's script before it starts any, so the polyfills come first.

import "../../../runtime/browser/polyfills.js";

// JupyterLab expects each script to leave a module federation container under the extension's name.
window._JUPYTERLAB = Object.assign(window._JUPYTERLAB ?? {}, { tablegames: { init() {} } });
