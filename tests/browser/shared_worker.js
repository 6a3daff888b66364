// Lets many tabs use one real, running worker, which saves each test Python's start.
// The tab at blank.html owns the worker. Every other tab gets a `Worker` that relays to it.
(() => {
  const channel = new BroadcastChannel("shared-worker");
  delete Navigator.prototype.serviceWorker;

  class Owner extends Worker {
    constructor(...options) {
      super(...options);
      if (globalThis.cancelRelayed && options[1].name === "card-odds-snapshot") return;
      const asked = new Map();
      let lastId = 1e9;
      const cancel = (matches) => {
        for (const [id, ask] of asked) {
          if (matches(ask) && asked.delete(id)) this.postMessage({ kind: "cancel", id });
        }
      };
      const handles = new Set();
      globalThis.cancelRelayed = () => {
        cancel(() => true);
        for (const handle of handles) this.postMessage({ kind: "close", handle });
        handles.clear();
      };
      channel.onmessage = ({ data: { from, ...message } }) => {
        const { kind, id, handle } = message;
        if (handle) handles.add(handle);
        if (kind === "close") this.postMessage(message);
        if (kind === "cancel") cancel((ask) => ask.from === from && ask.id === id);
        if (kind !== "ask") return;
        asked.set(++lastId, { from, id });
        this.postMessage({ ...message, id: lastId });
      };
      this.addEventListener("message", ({ data }) => {
        const ask = asked.get(data.id);
        if (ask) channel.postMessage({ ...data, id: ask.id, to: ask.from });
        if (data.kind !== "progress") asked.delete(data.id);
      });
    }
  }

  /** This tab's asks that have no reply yet, which `settle` waits for. */
  const unanswered = new Map();
  globalThis.unanswered = unanswered;

  class Relay {
    name = Math.random();
    constructor() {
      channel.addEventListener("message", ({ data }) => {
        if (data.to !== this.name) return;
        if (data.kind !== "progress") unanswered.delete(data.id);
        this.onmessage({ data });
      });
      // At once, so that the page recalls no answer that an earlier test left in the cache.
      queueMicrotask(() => this.onmessage({ data: { kind: "ready" } }));
    }
    postMessage(message) {
      const { kind, id, handle } = message;
      if (kind === "ask") unanswered.set(id, handle);
      if (kind === "cancel") unanswered.delete(id);
      for (const [id, of] of unanswered)
        if (kind === "close" && of === handle) unanswered.delete(id);
      channel.postMessage({ ...message, from: this.name });
    }
    terminate() {}
  }

  globalThis.Worker = location.pathname.endsWith("/blank.html") ? Owner : Relay;
})();
