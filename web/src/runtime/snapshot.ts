/**
 * A copy of Python's memory with the core imported, which starts in a fraction of the usual time.
 * A worker of its own makes it, so it holds nothing that the user has asked.
 */
import type { PyodideAPI } from "pyodide";
import { address, download } from "./download";
import { hasSnapshot, readSnapshot, removeSnapshots, writeSnapshot } from "./snapshotFile";
import { PartReader, withHeads } from "./snapshotParts";
import { gunzipped, startPyodide } from "./start";

const CORE = "/cardodds.zip";

/** Memory holds no files, so the library and the core are kept beside it. */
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
  // Pyodide's own header comes first, and its second word says where the memory starts.
  const taken = pyodide.makeMemorySnapshot();
  const start = new DataView(taken.buffer, taken.byteOffset).getUint32(4, true);
  const files = [new Uint8Array(await library), pyodide.FS.readFile(CORE)];
  const parts = [taken.subarray(0, start), ...files, taken.subarray(start)];
  await writeSnapshot(await withHeads(parts));
}

/** Python as the snapshot holds it, or undefined if there is none or it will not do. */
export async function restoreSnapshot(): Promise<PyodideAPI | undefined> {
  if (!(await hasSnapshot())) return undefined;
  try {
    const wasm = fetch(address("wasm"));
    return await readSnapshot(async (file) => {
      const parts = new PartReader(file);
      const [header, stdlib, core] = [await parts.next(), await parts.next(), await parts.next()];
      const snapshot = { header, size: parts.size, read: (into: Uint8Array) => parts.next(into) };
      const pyodide = await startPyodide({ wasm, stdlib: stdlib as BufferSource, snapshot });
      pyodide.FS.writeFile(CORE, core);
      return pyodide;
    });
  } catch {
    await removeSnapshots().catch(() => {});
    return undefined;
  }
}
