/** Starts Pyodide and installs the core, reporting progress and explaining any failure. */
import type { PyodideAPI } from "pyodide";
import { download, downloadLate, Explained, fileName } from "./download";
import { restoreSnapshot } from "./snapshot";
import { gunzipped, startPyodide } from "./start";

type Report = (done: number, message: string) => void;

/** How full the bar is after each stage. A first visit is mostly download. */
const DOWNLOADED = 0.8;
const STARTED = 0.95;
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** The module cardodds.worker, and whether a snapshot gave it. Rejects with words for a visitor. */
export async function loadCore(report: Report) {
  try {
    requireWebAssembly();
    const restored = await restoreSnapshot();
    const pyodide = restored ?? (await startAfresh(report));
    return { pyodide, core: pyodide.pyimport("cardodds.worker"), restored: restored !== undefined };
  } catch (error) {
    if (error instanceof Explained) throw error;
    console.error(error);
    const reason = String(error).trim().split("\n").at(-1);
    throw new Error(`Python could not start (${reason}). Try again, or use a newer browser.`);
  }
}

/** The library that tells a file's encoding is large, so it comes with the first file. */
export async function loadDecoder(pyodide: PyodideAPI, report: () => void): Promise<void> {
  const path = `/${fileName("decoder")}`;
  pyodide.FS.writeFile(path, await downloadLate("decoder", report));
  pyodide.runPython(`import sys; sys.path.append("${path}")`);
}

function requireWebAssembly(): void {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Explained(
      "This calculator needs WebAssembly, which is turned off here: by the browser " +
        "(as in Lockdown Mode), or by the site's Content-Security-Policy.",
    );
  }
}

async function startAfresh(report: Report): Promise<PyodideAPI> {
  const { wasm, stdlib, core, complete } = download((share) =>
    report(DOWNLOADED * share, share < 1 ? "Loading Python" : "Starting Python"),
  );
  // What a broken download does to Pyodide says less than the download's own complaint.
  const starting = startPyodide({ wasm, stdlib: stdlib.then(gunzipped) }).finally(() => complete);
  const [pyodide] = await Promise.all([starting, complete]);
  report(STARTED, "Starting the calculator");
  await install(pyodide, await core);
  return pyodide;
}

async function install(pyodide: PyodideAPI, wheel: Response): Promise<void> {
  const path = `/tmp/${fileName("core")}`;
  pyodide.FS.writeFile(path, new Uint8Array(await wheel.arrayBuffer()));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  // The wheel holds the package as one zip, named by a .pth file.
  const site = pyodide.pyimport("site");
  site.addsitedir(site.getsitepackages()[0]);
}
