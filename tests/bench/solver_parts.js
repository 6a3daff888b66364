// Runs one solve in several workers, and passes each part's bytes to them all.
import { Connection } from "../../web/src/runtime/connection";
import { Handle } from "../../web/src/runtime/handle";

/** The milliseconds from opening the solve in workers that have started, and how it then stands. */
export async function solve(workerUrl, request, parts) {
  const connections = Array.from({ length: parts }, () => {
    const connection = new Connection(
      () => {},
      () => new Worker(workerUrl, { type: "module" }),
    );
    connection.start();
    return connection;
  });
  await Promise.all(connections.map((each) => each.ask({ ask: "price", pot: 1, bet: 1 })));
  const began = performance.now();
  const handles = connections.map(
    (connection, part) => new Handle(connection, { open: "solve", ...request, part, parts }),
  );
  const run = (keys) => Promise.all(handles.map((each) => each.ask({ ask: "run", ...keys })));
  let replies = await run({});
  while (replies[0].bytes) {
    const size = replies[0].bytes.length;
    const bytes = new Uint8Array(size * parts);
    for (const [part, reply] of replies.entries()) bytes.set(reply.bytes, part * size);
    replies = await run({ bytes });
  }
  return [performance.now() - began, replies[0]];
}
