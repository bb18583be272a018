// Starts the WebAssembly that reads markup, workbooks and other encodings, and hands it a file.
// `src/platform/workers.rs` is the other end.

importScripts("./reader.js");
const readerReady = wasm_bindgen({ module_or_path: "./reader_bg.wasm" });
// The download can fail before the file arrives.
readerReady.catch(reportError);
importScripts("./lock.js");

self.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  Promise.all([watched, readerReady])
    .then(() => wasm_bindgen.answer(data))
    .catch(reportError);
};
