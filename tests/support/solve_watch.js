// Notes in `window.solves` what the page says to its workers about solves, and when.
(() => {
  const solves = { asks: [] };
  const runs = new Set();
  globalThis.solves = solves;

  function note({ request = "{}", id }) {
    const { open, ask, parts } = JSON.parse(request);
    solves.asks.push(ask);
    if (ask === "run") runs.add(id);
    if (open === "solve") Object.assign(solves, { parts, opened: performance.now() });
  }

  globalThis.Worker = new Proxy(Worker, {
    construct(Real, given) {
      const worker = new Real(...given);
      const { postMessage } = worker;
      worker.postMessage = (message, transfer) => {
        note(message);
        postMessage.call(worker, message, transfer);
      };
      worker.addEventListener?.("message", ({ data: { kind, id, text } }) => {
        if (kind !== "reply" || !runs.has(id)) return;
        Object.assign(solves, { standing: JSON.parse(text), ended: performance.now() });
      });
      return worker;
    },
  });
})();
