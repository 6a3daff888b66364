// Remakes the core's tables in Pyodide, where the SIMD back end takes minutes rather than hours.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/core", fileURLToPath(new URL("../pycore", import.meta.url)));
pyodide.pyimport("sys").path.append("/core");
try {
  pyodide.pyimport("cardodds.poker.make_tables").main(pyodide.toPy(process.argv.slice(2)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
