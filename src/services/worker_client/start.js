// The bootstrap script of every worker. It runs from a blob: URL, so that the worker inherits the
// page's content security policy. The first message names the module to load. Requests that arrive
// while it loads are queued, and dispatched afterwards.

/** @type {MessageEvent[]} */
const queuedRequests = [];

// After a trap or an exception the worker is unusable. Report that without an uncaught error.
self.addEventListener("error", (event) => {
  event.preventDefault();
  postMessage({ Crashed: event.message });
});

self.onmessage = async (/** @type {MessageEvent<[string, string]>} */ { data }) => {
  const [moduleUrl, lockName] = data;
  self.onmessage = (event) => queuedRequests.push(event);
  // The browser releases this lock whenever the worker terminates, which the page can observe.
  navigator.locks?.request(lockName, () => new Promise(() => postMessage("alive"))).catch(() => {});
  try {
    importScripts(`${moduleUrl}.js`);
    await wasm_bindgen({ module_or_path: `${moduleUrl}_bg.wasm` });
  } catch {
    postMessage("unloaded");
    return;
  }
  for (const event of queuedRequests.splice(0)) {
    self.dispatchEvent(new MessageEvent("message", { data: event.data }));
  }
};
