/** Starts Pyodide itself, from parts that are already on their way. */
import type { PyodideAPI } from "pyodide";
import { address, missing, type Role } from "./download";
import { refuseWasmGcOnApple } from "./webkit";

const WASM = "application/wasm";
const PAGE_BYTES = 65_536;

interface Snapshot {
  /** What Pyodide needs besides the memory. */
  header: Uint8Array;
  /** Of the memory, in bytes. */
  size: number;
  read(into: Uint8Array): Promise<unknown>;
}

interface Parts {
  wasm: Promise<Response>;
  stdlib: Promise<BufferSource> | BufferSource;
  /** Python as an earlier start left it, or "make" to start so that it can be taken. */
  snapshot?: Snapshot | "make";
}

export async function startPyodide({ wasm, stdlib, snapshot }: Parts): Promise<PyodideAPI> {
  refuseWasmGcOnApple();
  const saved = snapshot === "make" ? undefined : snapshot;
  const [compiled, library, loader, glue] = await Promise.all([
    wasm.then((response) => WebAssembly.compileStreaming(typedAsWasm(response))),
    stdlib,
    script("loader"),
    script("glue"),
  ]);
  let memory: WebAssembly.Memory;
  // Pyodide would copy the memory from a buffer. Reading it into place is quicker.
  async function createPyodideModule(settings: unknown) {
    const module = await glue.default(settings);
    await saved?.read(new Uint8Array(memory.buffer, 0, saved.size));
    return module;
  }
  return new Promise<PyodideAPI>((resolve, reject) => {
    // Pyodide has no way to be handed these two files, and it hangs instead of rejecting when it
    // cannot use them. So they are loaded above, and the calls that it makes for them are met here.
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    globalThis.fetch = async (url) => new Response(`${url}` === address("stdlib") ? library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      globalThis.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiating = WebAssembly.instantiate(compiled, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      memory = instance.exports.memory as WebAssembly.Memory;
      if (saved) makeRoom(memory, saved.size);
      return { module: compiled, instance };
    };
    const folder = new URL(".", address("wasm")).href;
    const options = {
      indexURL: folder,
      packageBaseUrl: folder,
      stdLibURL: address("stdlib"),
      lockFileContents: RUNTIME.lock,
      createPyodideModule,
      _makeSnapshot: snapshot === "make",
      _loadSnapshot: saved?.header,
    };
    (loader as typeof import("pyodide")).loadPyodide(options).then(resolve, reject);
  });
}

/** Pyodide cannot restore a snapshot of memory that had grown, unless this has grown as far. */
function makeRoom(memory: WebAssembly.Memory, bytes: number): void {
  memory.grow(Math.max(0, Math.floor((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
}

function script(role: Role) {
  return import(address(role)).catch(() => {
    throw missing(role, "did not arrive");
  });
}

/** Browsers compile it under no other type, and some hosts do not know this one. */
function typedAsWasm(response: Response): Response {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.clone().body, { headers: { "Content-Type": WASM } });
}

export async function gunzipped(response: Response): Promise<ArrayBuffer> {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
