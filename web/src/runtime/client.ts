import { Connection } from "./connection";
import { prepareNextStart, spawn } from "./spawn";

/** Long enough for a program's first questions to have the processor to themselves. */
const PREPARE_AFTER_MS = 5000;

/** A question: `ask` names its kind, and the other keys depend on that kind. */
export interface Request {
  ask: string;
  [key: string]: unknown;
}

/** The reply to bad input. `field` is the request's key, and `message` says how to mend it. */
export interface ErrorReply {
  error: { field: string; message: string; index?: number; start?: number; end?: number };
}

/** How much of the work is done, from 0 to 1, and for a simulation the reply as it stands. */
export interface Progress<Reply> {
  done: number;
  partial?: Reply;
}

export interface AskOptions<Reply> {
  /** Aborting stops the work, and `ask` rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress<Reply>) => void) | undefined;
}

/** How far Python has loaded. Each `message` is fit to show to a visitor. */
export type Status =
  | { state: "loading"; done: number; message: string }
  | { state: "ready" }
  | { state: "failed"; message: string };

export interface Client {
  /** The reply to a request. Bad input resolves to an `ErrorReply`; only faults reject. */
  ask<Reply = Record<string, unknown>>(
    request: Request,
    options?: AskOptions<Reply>,
  ): Promise<Reply | ErrorReply>;
  /** Ends the worker and frees its memory. Asks in flight, and later ones, reject. */
  close(): void;
}

/** Starts Python in a worker. Rejects, with the reason in plain words, if it cannot start. */
export function connect(options: { onStatus?: (status: Status) => void } = {}): Promise<Client> {
  return new Promise((resolve, reject) => {
    let preparing: number | undefined;
    const connection = new Connection((status) => {
      if (status.state === "ready") {
        if (connection.startedAfresh) preparing ??= setTimeout(prepareNextStart, PREPARE_AFTER_MS);
        resolve(client);
      }
      if (status.state === "failed") reject(new Error(status.message));
      options.onStatus?.(status);
    }, spawn);
    const client: Client = {
      ask: (request, options) => connection.ask(request, options),
      close: () => {
        clearTimeout(preparing);
        connection.close();
      },
    };
    connection.start();
  });
}
