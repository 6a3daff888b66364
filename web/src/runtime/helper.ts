/**
 * A helper is a worker that runs the modules which Python sends it, in a memory of its own. That
 * memory could never shrink, but it ends with the helper. `wasm/helper.py` is the other end.
 */

import { free } from "./free";

export const HELPER = "card-odds-helper";

type Bytes = Uint8Array<ArrayBuffer>;
/** What was read, or a failure's name and message. */
type Reply = Bytes | string;

const buffersIn = (values: unknown[]) =>
  values.flatMap((value) => (value instanceof Uint8Array ? value.buffer : []));

export function startHelper(receive: (reply: Reply) => void) {
  const worker = new Worker(location.href, { type: "module", name: HELPER });
  // A worker that the browser ends fires no event, but its lock comes free.
  const onEnd = () => worker.onmessage && receive("AbortError: The helper has ended.");
  worker.onmessage = ({ data }) => {
    if (data.lock) return navigator.locks.request(data.lock, onEnd);
    receive(data);
    free(data);
  };
  worker.onerror = () => receive("NetworkError: The helper did not load.");
  // A turn's calls go as one message, so that a helper does not wake to compete with Python.
  let calls: unknown[][] = [];
  const post = () => {
    worker.postMessage(calls, buffersIn(calls.flat()));
    calls = [];
  };
  return {
    send(...call: unknown[]) {
      if (calls.length === 0) queueMicrotask(post);
      calls.push(call);
    },
    close() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}

/** `held` is the name of the lock that it has for life, if it gets one. */
export function help(held: Promise<string | undefined>): void {
  void held.then((lock) => lock && postMessage({ lock }));
  const memory = new WebAssembly.Memory({ initial: 0 });
  const modules: CallableFunction[] = [];
  const reply = (data: Reply) => postMessage(data, { transfer: buffersIn([data]) });
  const calls: Record<string, CallableFunction> = {
    grow: (pages: number) => memory.grow(pages),
    instantiate(code: Bytes) {
      const made = new WebAssembly.Instance(new WebAssembly.Module(code), { planes: { memory } });
      modules.push(made.exports.run as CallableFunction);
    },
    run: (module: number, ...numbers: number[]) => modules[module]?.(...numbers),
    write(bytes: Bytes, at: number) {
      new Uint8Array(memory.buffer).set(bytes, at);
      free(bytes);
    },
    clear: (at: number, size: number) => new Uint8Array(memory.buffer, at, size).fill(0),
    read: (at: number, size: number) => reply(new Uint8Array(memory.buffer, at, size).slice()),
  };
  self.onmessage = ({ data }) => {
    try {
      for (const [name, ...given] of data) calls[name]?.(...given);
    } catch (fault) {
      reply(`${fault}`);
    }
  };
}
