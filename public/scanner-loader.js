// Decodes a picture with the browser's own decoder, and hands it to the scanner's WebAssembly.
// `src/platform/scanner.rs` is the other end.

importScripts("./scanner.js");
const scanner = /** @type {Scanner} */ (/** @type {unknown} */ (wasm_bindgen));
const loaded = scanner({ module_or_path: "./scanner_bg.wasm" });
loaded.catch(reportError);

const LONGEST_SIDE = 1600;

/**
 * The picture, upright as its EXIF orientation says, and on white if it is transparent.
 * @param {File} file
 * @returns {Promise<OffscreenCanvasRenderingContext2D>}
 */
async function decode(file) {
  scanner.check_size(new Uint8Array(await file.slice(0, scanner.most_bytes()).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw "this picture is damaged, or this browser cannot show its format";
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = newCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const { width, height } = context.canvas;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function newCanvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/**
 * @param {OffscreenCanvasRenderingContext2D} photo
 * @param {Float32Array} corners
 * @returns {Promise<object>}
 */
async function read(photo, corners) {
  const { data, width, height } = photo.getImageData(0, 0, photo.canvas.width, photo.canvas.height);
  const found = scanner.scan(new Uint8Array(data.buffer), width, height, corners);
  const pixels = new Uint8ClampedArray(found.flattened);
  const side = Math.sqrt(pixels.length / 4);
  const flat = newCanvas(side, side);
  flat.putImageData(new ImageData(pixels, side), 0, 0);
  return {
    cells: found.cells,
    doubtful: found.doubtful,
    isProper: found.is_proper,
    corners: found.corners,
    flattened: await flat.canvas.convertToBlob(),
  };
}

self.onmessage = async (/** @type {MessageEvent<[File, Float32Array]>} */ { data }) => {
  let isPicture = false;
  try {
    await loaded;
    const photo = await decode(data[0]);
    isPicture = true;
    postMessage(await read(photo, data[1]));
  } catch (problem) {
    // A string is a message for the user, and anything else a fault.
    if (typeof problem === "string") {
      postMessage({ problem, isPicture });
    } else {
      reportError(problem);
    }
  }
};
