// Starts the solver's WebAssembly and hands it each request. Anything that goes wrong becomes
// an error event on the page's Worker, so the page never waits in vain.

importScripts("./worker.js");
const ready = wasm_bindgen({ module_or_path: "./worker_bg.wasm" });
ready.catch(reportError);
importScripts("./lock.js");

/**
 * The ready-made puzzles, once a request has needed them.
 * @type {string | undefined}
 */
let bank;

/** @returns {Promise<string>} */
async function fetchBank() {
  const response = await fetch("./bank.txt");
  if (!response.ok) {
    throw new Error(`bank.txt: status ${response.status}`);
  }
  return response.text();
}

/**
 * @param {Uint8Array} request
 * @returns {Promise<void>}
 */
async function answer(request) {
  await watched;
  await ready;
  if (!wasm_bindgen.answer(request)) {
    bank ??= await fetchBank();
    wasm_bindgen.answer(request, bank);
  }
}

// Set before the module has loaded, or an early request would be lost.
self.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  answer(data).catch(reportError);
};
