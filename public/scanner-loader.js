// Decodes a picture with the browser's own decoder, and hands it to the scanner's WebAssembly.
// `src/platform/workers.rs` is the other end.

importScripts("./scanner.js");
const scanner = /** @type {Scanner} */ (/** @type {unknown} */ (wasm_bindgen));
const loaded = scanner({ module_or_path: "./scanner_bg.wasm" });
loaded.catch(reportError);
importScripts("./lock.js");

const LONGEST_SIDE = 1600;

/**
 * The picture, upright as its EXIF orientation says, and on white if it is transparent.
 * @param {File} file
 * @returns {Promise<ImageData>}
 */
async function decode(file) {
  scanner.check_size(new Uint8Array(await file.slice(0, scanner.most_bytes()).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw "this picture is damaged, or this browser cannot show its format";
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

self.onmessage = async (/** @type {MessageEvent<[Uint8Array, File]>} */ message) => {
  const [request, file] = message.data;
  try {
    await watched;
    await loaded;
    const { data, width, height } = await decode(file);
    scanner.answer(request, new Uint8Array(data.buffer), width, height);
  } catch (problem) {
    // A string is a message for the user, and anything else a fault.
    if (typeof problem === "string") {
      scanner.refuse(problem);
    } else {
      reportError(problem);
    }
  }
};
