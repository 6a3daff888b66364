// Prints a program, `node PROGRAM PYTHON FILE`, that puts the tools' examples to the core.
import { build } from "esbuild";

const contents = `
  import { execFileSync } from "node:child_process";
  import { writeFileSync } from "node:fs";
  import { askExamples } from "./web/src/shell/examples";

  const [python, file] = process.argv.slice(2);
  const answers = [];
  askExamples((request) => {
    const input = JSON.stringify(request);
    const text = execFileSync(python, ["-m", "cardodds", "json"], { input, encoding: "utf8" });
    const reply = JSON.parse(text);
    if (reply.error) throw new Error(input + " is refused: " + reply.error.message);
    answers.push([input, JSON.stringify(reply)]);
    return reply;
  });
  writeFileSync(file, JSON.stringify(answers));
`;

// The page's modules set things up as they load, which needs a browser. Only what is used is kept.
const usedPartsOnly = {
  name: "used parts only",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const found = await resolve(path, { kind, resolveDir, pluginData: true });
      return { errors: found.errors, path: found.path, sideEffects: false };
    });
  },
};

const { outputFiles } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  platform: "node",
  loader: { ".css": "empty" },
  plugins: [usedPartsOnly],
  write: false,
}).catch(() => process.exit(1));
process.stdout.write(outputFiles[0].text);
