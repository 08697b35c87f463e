// Writes the bundles. With --check it writes nothing, and fails if a committed one is out of date.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const checking = process.argv.includes("--check");
const common = {
  absWorkingDir: fileURLToPath(new URL("tablegames_widgets", import.meta.url)),
  target: ["safari15.4", "chrome105"],
  bundle: true,
  minify: true,
  write: !checking,
};
// The template includes these, and Jinja would take "{#" or "{{" in them for its own.
const forJinja = { banner: { js: "/*{% raw %}*/" }, footer: { js: "/*{% endraw %}*/" } };
const bundles = [
  {
    entryPoints: ["runtime/browser/loader.js", "runtime/browser/panel.js", "runtime/browser/styles.css"],
    outdir: "runtime/bundled",
    format: "esm",
  },
  { entryPoints: ["app/browser/page.js"], outdir: "app/template", format: "iife", ...forJinja },
];

for (const bundle of bundles) {
  const { outputFiles = [] } = await build({ ...common, ...bundle });
  for (const { path, text } of outputFiles) {
    if (text !== (await readFile(path, "utf8").catch(() => null))) {
      console.error(`${path} is out of date. Run "npm run build" in widgets/.`);
      process.exitCode = 1;
    }
  }
}
