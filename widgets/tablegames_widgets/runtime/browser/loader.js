// Each panel carries only this. The scripts and styles travel once for a kernel, and are loaded once for a page.

/** @param {Model} model */
async function load(model) {
  const assets = await model.widget_manager.get_model(model.get("assets").replace("IPY_MODEL_", ""));
  document.head.append(Object.assign(document.createElement("style"), { textContent: assets.get("styles") }));
  return import(URL.createObjectURL(new Blob([assets.get("scripts")], { type: "text/javascript" })));
}

export default {
  /** @param {RenderContext} context */
  async render(context) {
    window.tablegamesModule ??= load(context.model);
    (await window.tablegamesModule).render(context);
  },
};
