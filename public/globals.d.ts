/** Written by `xtask/src/stamp.rs`: the build's name, and each file's integrity hash. */
declare const BUILD: { version: string; files: Record<string, string> };

/** Defined by `worker.js` and `reader.js`, which wasm-bindgen generates from their crates. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array, bank?: string): boolean;
};

/** What `wasm_bindgen` is in `scanner.js`, which is generated from `crates/scanner`. */
interface Scanner {
  (options: { module_or_path: string }): Promise<unknown>;
  most_bytes(): number;
  check_size(file: Uint8Array): void;
  refuse(reason: string): void;
  answer(request: Uint8Array, rgba: Uint8Array, width: number, height: number): void;
}
