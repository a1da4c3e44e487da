// A static file server on localhost, for trying and testing the site.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { filesIn } from "./site.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {{ port?: number, path?: string, gzip?: boolean }} options `path` starts and ends with a slash.
 * @returns {Promise<{ url: string, requests: string[], stop(): void }>}
 */
export function serve(folder, { port = 0, path = "/", gzip = false }) {
  /** @type {string[]} */
  const requests = [];
  /** @type {Record<string, Buffer>} */
  const compressed = {};
  const server = createServer((request, response) => {
    const wanted = (request.url ?? "").split("?")[0].replace(/\/$/, "/index.html");
    requests.push(wanted);
    const file = filesIn(folder).find((name) => path + name === wanted);
    if (!file) return response.writeHead(404).end("Not found");
    const bytes = readFileSync(join(folder, file));
    const body = gzip ? (compressed[file] ??= gzipSync(bytes)) : bytes;
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    response.end(body);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://localhost:${address.port}${path}`, requests, stop: () => server.close().closeAllConnections() });
    });
  });
}
