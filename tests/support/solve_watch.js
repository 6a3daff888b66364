// Notes in `window.solves` what the page says to its workers about solves, and when.
(() => {
  const solves = { asks: [], workers: new Set() };
  globalThis.solves = solves;

  function note(worker, { request = "{}", handle }) {
    const { open, ask, parts } = JSON.parse(request);
    solves.asks.push(ask);
    if (open !== "solve") return;
    solves.workers.add(Object.assign(worker, { handle }));
    Object.assign(solves, { parts, opened: performance.now() });
  }

  globalThis.Worker = new Proxy(Worker, {
    construct(Real, given) {
      const worker = new Real(...given);
      const { postMessage, terminate } = worker;
      worker.postMessage = (message, transfer) => {
        note(worker, message);
        postMessage.call(worker, message, transfer);
      };
      worker.terminate = () => {
        solves.workers.delete(worker);
        terminate.call(worker);
      };
      worker.addEventListener?.("message", ({ data: { kind, text } }) => {
        if (kind !== "reply" || !text.startsWith('{"done":1,')) return;
        Object.assign(solves, { standing: JSON.parse(text).standing, ended: performance.now() });
      });
      return worker;
    },
  });
})();
