// Starts the page's WebAssembly, and says why if it cannot run. Trunk puts this into the page, and
// the call to it: see `pattern_script` in Trunk.toml.

/**
 * @param {string} reason
 * @returns {void}
 */
function showFailure(reason) {
  const message = document.createElement("p");
  message.className = "failure";
  message.setAttribute("role", "alert");
  message.textContent = reason;
  document.body.replaceChildren(message);
}

/** @returns {boolean} */
function hasVectors() {
  // A module that declares one type: a function that returns a vector.
  const probe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

/**
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<void>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the page calls it
async function start(script, wasm) {
  if (!hasVectors()) {
    return showFailure(
      "This browser lacks WebAssembly SIMD, which Ninefold needs. Update it, or use a current Chrome, Edge, Firefox or Safari.",
    );
  }
  try {
    const bindings = await import(script);
    await bindings.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    return showFailure("Ninefold could not be loaded. Check the connection, and reload the page.");
  }
  performance.mark("board-usable");
}
