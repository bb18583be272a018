// A static host for the release build, on a sub-path, whose files a test can replace.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = new URL("../../dist/", import.meta.url);
/** Another real build, which `cargo xtask test` makes for the tests of updates. */
export const NEXT = new URL("../../target/next-build/", import.meta.url);

const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves the build in `folder`. With `compress`, it sends gzip, as a real host does. */
export async function startHost({ folder = DIST, compress = false } = {}) {
  const compressed = new WeakMap();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const [name, isListed] = [
      basename(path),
      pathname.startsWith(SUB_PATH) && paths.includes(path),
    ];
    const bytes = isListed && host.files.get(name);
    if (!bytes) {
      return response.writeHead(404).end();
    }
    const body = compressed.get(bytes) ?? Buffer.from(bytes);
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "content-length": body.length,
      "cache-control": "no-store",
      ...(compressed.has(bytes) && { "content-encoding": "gzip" }),
    });
    if (name === host.cutsOff) {
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    } else {
      response.end(body);
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

  let paths;
  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** By name, without the folder. */
    files: new Map(),
    /** The name of a file whose download breaks halfway. */
    cutsOff: undefined,
    /** Serves a build in place of the last. */
    publish(folder) {
      const all = readdirSync(folder, { recursive: true }).map((path) => path.replace("\\", "/"));
      paths = all.filter((path) => statSync(new URL(path, folder)).isFile());
      host.files = new Map(
        paths.map((path) => [basename(path), readFileSync(new URL(path, folder))]),
      );
      for (const bytes of compress ? host.files.values() : []) {
        compressed.set(bytes, gzipSync(bytes));
      }
    },
    /** Rewrites a file, and returns a function that puts it back. */
    edit(name, rewrite) {
      const original = host.files.get(name);
      const edited = rewrite(original.toString());
      if (edited === original.toString()) {
        throw new Error(`The edit left ${name} as it was`);
      }
      host.files.set(name, edited);
      return () => host.files.set(name, original);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  host.publish(folder);
  return host;
}
