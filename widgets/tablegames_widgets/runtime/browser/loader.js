// Each panel carries only this. The scripts and styles travel once for a kernel, and are loaded once for a page.

/** @param {Assets} assets */
function load(assets) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: assets.get("styles") }));
  return import(URL.createObjectURL(new Blob([assets.get("scripts")], { type: "text/javascript" })));
}

export default {
  /** @param {RenderContext} context */
  async render(context) {
    window.tablegamesModule ??= load(context.model.get("layout"));
    (await window.tablegamesModule).render(context);
  },
};
