/**
 * A copy of Python's memory with the core imported, which starts in a fraction of the usual time.
 * A worker of its own makes it, so it holds nothing that the user has asked.
 */
import type { PyodideAPI } from "pyodide";
import { address, download } from "./download";
import { keep, kept } from "./kept";
import { gunzipped, startPyodide } from "./start";

const CORE = "/cardodds.zip";

/** Memory holds no files, so the library and the core are kept after it. */
export async function makeSnapshot(): Promise<void> {
  const { wasm, stdlib, core, complete } = download(() => {});
  const library = stdlib.then(gunzipped);
  const starting = startPyodide({ wasm, stdlib: library, snapshot: "make" });
  const [pyodide] = await Promise.all([starting, complete]);
  pyodide.FS.writeFile("/core.whl", new Uint8Array(await (await core).arrayBuffer()));
  pyodide.runPython(`
    import sys, zipfile
    zipfile.ZipFile("/core.whl").extract("${CORE.slice(1)}", "/")
    sys.path.append("${CORE}")
    import cardodds.worker
    cardodds.worker.prepare()
  `);
  const parts = [pyodide.makeMemorySnapshot(), await library, pyodide.FS.readFile(CORE)];
  const body = new Blob(parts as BlobPart[]);
  const headers = {
    Sizes: parts.map((part) => part.byteLength).join(),
    Checksum: checksum(await body.arrayBuffer()),
  };
  await keep("snapshot", new Response(body, { headers }));
}

/** Python as the snapshot holds it, or undefined if there is none or it will not do. */
export async function restoreSnapshot(): Promise<PyodideAPI | undefined> {
  const response = await kept("snapshot");
  if (!response) return undefined;
  try {
    const parts = partsOf(response);
    const pyodide = await startPyodide({
      wasm: fetch(address("wasm")),
      stdlib: parts.then(({ stdlib }) => stdlib),
      snapshot: parts.then(({ memory }) => memory),
    });
    const { core, whole } = await parts;
    pyodide.FS.writeFile(CORE, core);
    // Pyodide would hold on to the bytes for life. Handing them away frees them.
    structuredClone(whole, { transfer: [whole] });
    return pyodide;
  } catch {
    await keep("snapshot");
    return undefined;
  }
}

async function partsOf(response: Response) {
  const whole = await response.arrayBuffer();
  const [memory = 0, stdlib = 0] = (response.headers.get("Sizes") ?? "").split(",").map(Number);
  if (checksum(whole) !== response.headers.get("Checksum")) throw new Error("It is damaged.");
  return {
    whole,
    memory: new Uint8Array(whole, 0, memory),
    stdlib: new Uint8Array(whole, memory, stdlib),
    core: new Uint8Array(whole, memory + stdlib),
  };
}

/** Fletcher's sums, a word at a time: SHA-256 of so much would take a tenth of the whole start. */
function checksum(bytes: ArrayBuffer): string {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let [sum, sumOfSums] = [0, 0];
  for (let at = 0; at < words.length; at++) {
    sum = (sum + (words[at] as number)) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return [bytes.byteLength, sum, sumOfSums, ...new Uint8Array(bytes, words.byteLength)].join();
}
