// node bundle.mjs FOLDER: bundles web/ into FOLDER. It takes constants.json from there, and leaves
// entries.json, which maps each name in index.html to the name with its hash.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2];

async function bundle(entry, options) {
  const { metafile } = await build({
    entryPoints: [`web/${entry}`],
    outdir,
    bundle: true,
    format: "esm",
    target: ["chrome123", "firefox120", "safari17.5"],
    minify: true,
    metafile: true,
    logLevel: "warning",
    ...options,
  }).catch(() => process.exit(1));
  const outputs = Object.entries(metafile.outputs);
  const [script, { cssBundle }] = outputs.find(([, file]) => file.entryPoint?.endsWith(entry));
  // A part that loads late gets a style sheet too, but the entry's already holds its rules.
  const spare = outputs.filter(([name]) => name.endsWith(".css") && name !== cssBundle);
  await Promise.all(spare.map(([name]) => rm(name)));
  return { script: basename(script), styles: basename(cssBundle ?? "") };
}

const hashed = { entryNames: "[name]-[hash]", chunkNames: "part-[hash]" };
const given = JSON.parse(await readFile(join(outdir, "constants.json"), "utf8"));
await rm(join(outdir, "constants.json"));
const constants = Object.fromEntries(
  Object.entries(given).map(([name, value]) => [name, JSON.stringify(value)]),
);
const worker = await bundle("src/runtime/worker.ts", { ...hashed, define: constants });
const define = { ...constants, WORKER: JSON.stringify(worker.script) };
delete define.RUNTIME;
await bundle("src/runtime/client.ts", { define });
await bundle("src/sharing/embed/embed.ts", { format: "iife" });
await bundle("service-worker/sw.ts", { format: "iife" });
// A classic script, since a module would wait for the style sheet.
const early = await bundle("src/runtime/early.ts", {
  ...hashed,
  format: "iife",
  define: { ...define, "import.meta.url": "document.baseURI" },
});
const main = await bundle("src/main.tsx", { ...hashed, define, splitting: true });
const entries = { "early.js": early.script, "main.js": main.script, "main.css": main.styles };
await writeFile(join(outdir, "entries.json"), JSON.stringify(entries));
