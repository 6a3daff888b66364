/**
 * A copy of Python's memory with the core imported, which starts in a fraction of the usual time.
 * A worker of its own makes it, so it holds nothing that the user has asked.
 */
import type { PyodideAPI } from "pyodide";
import { address, download } from "./download";
import { hasSnapshot, readSnapshot, removeSnapshots, writeSnapshot } from "./snapshotFile";
import { gunzipped, startPyodide } from "./start";

const CORE = "/cardodds.zip";
/** The file starts with four words: two sums of the rest, and the sizes of memory and library. */
const HEAD_BYTES = 16;

/** Memory holds no files, so the library and the core are kept after it. */
export async function makeSnapshot(): Promise<void> {
  await navigator.storage.getDirectory(); // a private window refuses, which spares the work
  if (await hasSnapshot()) return;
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
  const [memory, modules] = [pyodide.makeMemorySnapshot(), await library];
  const sizes = Int32Array.of(0, 0, memory.length, modules.byteLength);
  const parts = [sizes, memory, modules, pyodide.FS.readFile(CORE)];
  const whole = await new Blob(parts as BlobPart[]).arrayBuffer();
  new Int32Array(whole, 0, 2).set(checksum(whole));
  await writeSnapshot(new Uint8Array(whole));
}

/** Python as the snapshot holds it, or undefined if there is none or it will not do. */
export async function restoreSnapshot(): Promise<PyodideAPI | undefined> {
  if (!(await hasSnapshot())) return undefined;
  try {
    const parts = readSnapshot().then(partsOf);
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
    await removeSnapshots().catch(() => {});
    return undefined;
  }
}

function partsOf(whole: ArrayBuffer) {
  const [sum, sumOfSums, memory = 0, stdlib = 0] = new Int32Array(whole, 0, HEAD_BYTES / 4);
  if (`${checksum(whole)}` !== `${[sum, sumOfSums]}`) throw new Error("It is damaged.");
  return {
    whole,
    memory: new Uint8Array(whole, HEAD_BYTES, memory),
    stdlib: new Uint8Array(whole, HEAD_BYTES + memory, stdlib),
    core: new Uint8Array(whole, HEAD_BYTES + memory + stdlib),
  };
}

/** Fletcher's sums, a word at a time, which is several times quicker than SHA-256. */
function checksum(whole: ArrayBuffer): [number, number] {
  const words = new Int32Array(whole, 0, whole.byteLength >> 2);
  let sum = whole.byteLength;
  let sumOfSums = 0;
  for (let at = 2; at < words.length; at++) {
    sum = (sum + (words[at] as number)) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return [sum, sumOfSums];
}
