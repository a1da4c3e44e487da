// Prints the sizes of the site's parts, and fails if one is over its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { DIST, filesIn } from "./site.js";

/** @typedef {{ raw: number, gzip: number, brotli: number }} Sizes */

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } };

const files = filesIn(DIST).map((file) => {
  const bytes = readFileSync(join(DIST, file));
  return { name: file.replace(/^r-\w+\//, ""), raw: bytes.length, gzip: gzipSync(bytes).length, brotli: brotliCompressSync(bytes, BROTLI).length };
});

/** @param {(name: string) => boolean} belongs */
function total(belongs) {
  const sum = (/** @type {keyof Sizes} */ kind) => files.filter(({ name }) => belongs(name)).reduce((bytes, file) => bytes + file[kind], 0);
  return { raw: sum("raw"), gzip: sum("gzip"), brotli: sum("brotli") };
}

/** @type {[string, Sizes, Partial<Sizes>][]} */
const rows = [
  ["game", total((name) => name.startsWith("game")), {}],
  ["engine", total((name) => name.startsWith("engine")), { gzip: 300_000 }],
  ["before play", total((name) => /^(index\.html|main\.js|game|manifest|icons\/icon\.svg)/.test(name)), {}],
  ["offline copy", total((name) => !/^extra\/|\.txt$|^preview/.test(name)), { gzip: 4_700_000, brotli: 3_300_000 }],
  ["music", total((name) => name.startsWith("extra/music")), {}],
  ["tables", total((name) => name.endsWith(".wgsl")), {}],
  ["drawings", total((name) => /^extra\/.*\.json$/.test(name)), {}],
  ["extras", total((name) => name.startsWith("extra/")), { gzip: 500_000, brotli: 400_000 }],
  ["whole site", total(() => true), {}],
];
const KINDS = /** @type {const} */ (["raw", "gzip", "brotli"]);
console.log("MB".padEnd(12) + KINDS.map((kind) => kind.padStart(9)).join(""));
for (const [name, sizes, budget] of rows) {
  console.log(name.padEnd(12) + KINDS.map((kind) => (sizes[kind] / 1e6).toFixed(3).padStart(9)).join(""));
  for (const kind of KINDS.filter((kind) => sizes[kind] > (budget[kind] ?? Infinity))) {
    console.error(`The ${name} is over its budget of ${budget[kind]} bytes with ${kind}.`);
    process.exitCode = 1;
  }
}
