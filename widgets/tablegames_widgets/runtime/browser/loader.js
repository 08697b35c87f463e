// Each panel carries only this. The scripts and styles travel once for a kernel, and are loaded once for a page.

function load(assets) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: assets.get("styles") }));
  return import(URL.createObjectURL(new Blob([assets.get("scripts")], { type: "text/javascript" })));
}

// The first panels, down to the first board, are drawn at once. The rest wait for idle moments, so that it can be played.
const DRAWN_AT_ONCE = 3;

function turnToDraw() {
  const queue = (window.tablegamesQueue ??= { count: 0, last: Promise.resolve() });
  if (++queue.count <= DRAWN_AT_ONCE || document.hidden) return null;
  const idle = (go) => (window.requestIdleCallback ? requestIdleCallback(go, { timeout: 50 }) : setTimeout(go));
  return (queue.last = queue.last.then(() => new Promise(idle)));
}

export default {
  async render(context) {
    window.tablegamesModule ??= load(context.model.get("layout"));
    const module = await window.tablegamesModule;
    await turnToDraw();
    return module.default.render(context);
  },
};
