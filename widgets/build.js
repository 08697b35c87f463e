// Writes the bundles. With --check it writes nothing, and fails if a committed one is out of date.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const checking = process.argv.includes("--check");

// Safari has container queries only from 16. Before that, the window's width stands in for the panel's.
const containerFallback = {
  name: "container-fallback",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const twice = "$& @supports not (container-type: inline-size) { @media $1 }";
      return { loader: "css", contents: (await readFile(path, "utf8")).replace(/^@container (.*?^\})/gms, twice) };
    });
  },
};
const common = {
  absWorkingDir: fileURLToPath(new URL("tablegames_widgets", import.meta.url)),
  target: ["safari15.4", "chrome105"],
  bundle: true,
  minify: true,
  write: !checking,
  plugins: [containerFallback],
};
// The template includes these, and Jinja would take "{#" or "{{" in them for its own.
const [RAW, END_RAW] = ["/*{% raw %}*/", "/*{% endraw %}*/"];
const forJinja = { banner: { js: RAW, css: RAW }, footer: { js: END_RAW, css: END_RAW } };
const bundles = [
  {
    entryPoints: ["runtime/browser/loader.js", "runtime/browser/panel.js", "runtime/browser/styles.css"],
    outdir: "runtime/bundled",
    format: "esm",
  },
  {
    entryPoints: ["panels.js", "panels.css", "own.js", "own.css"].map((name) => `app/voila_adapter/browser/${name}`),
    outdir: "app/voila_adapter/template",
    format: "iife",
    ...forJinja,
  },
  { entryPoints: ["app/lab_extension/browser/extension.js"], outdir: "app/lab_extension/installed", format: "iife" },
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
