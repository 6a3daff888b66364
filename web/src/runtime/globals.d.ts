declare module "*.css";

/** The worker's file name. builder/bundle.mjs fills in these constants. */
declare const WORKER: string;

/** Changes whenever Python, the core or the code that loads them does. */
declare const BUILD: string;

/** The file that holds the replies to the tools' examples. */
declare const EXAMPLES: string;

/** Where each part of Python lies, and its size in bytes. */
declare const RUNTIME: {
  files: Record<
    "loader" | "glue" | "wasm" | "stdlib" | "core" | "decoder",
    { path: string; size: number }
  >;
  lock: import("pyodide").Lockfile;
};

/** Left by early.ts for the page's connection. */
declare var headStart: { worker: Worker; missed: Event[] } | undefined;

/** Left by worker.ts for Python. */
declare var startHelper: typeof import("./helper").startHelper;
