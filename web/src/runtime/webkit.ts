/**
 * Pyodide compiles two small modules that use wasm-gc, which crashes the tab on iOS 18 (WebKit bug
 * 293113). It does the same work in JavaScript if they do not compile, so here they do not.
 */

// In a worker an iPad cannot be told from a Mac. Every version is treated alike, so that a
// snapshot is still good after the system has been updated.
const APPLE_WEBKIT = /Mac OS X.*AppleWebKit(?!.*Chrome\/)/;
const THEIR_EXPORTS = /trampoline_call|JsvError_Check/;

function vetted<Compile extends object>(compile: Compile): Compile {
  const vet = ([bytes]: BufferSource[]) => {
    if (THEIR_EXPORTS.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("wasm-gc is not safe here");
    }
  };
  return new Proxy(compile, {
    async apply(real, self, given) {
      vet(given);
      return Reflect.apply(real as () => unknown, self, given);
    },
    construct(real, given) {
      vet(given);
      return Reflect.construct(real as () => unknown, given);
    },
  });
}

export function refuseWasmGcOnApple(): void {
  if (!APPLE_WEBKIT.test(navigator.userAgent)) return;
  WebAssembly.compile = vetted(WebAssembly.compile);
  WebAssembly.Module = vetted(WebAssembly.Module);
}
