// Puts the site together in web/dist. The argument is the folder with wasm-bindgen's output.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, WEB, filesIn } from "./site.js";

const bound = process.argv[2];
/** @type {(from: string, to?: string) => void} */
const copy = (from, to = from) => cpSync(join(WEB, from), join(DIST, to), { recursive: true });

/** Where links lead, if the publisher has said. It is written for an HTML attribute. */
function publishedAddress() {
  const given = process.env.ALQUERQUE_SITE?.trim();
  if (!given) return "";
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given).href.replaceAll("&", "&amp;").replaceAll('"', "%22");
  console.error(`ALQUERQUE_SITE is ${JSON.stringify(given)}, which is not an address such as https://example.org/alquerque/`);
  process.exit(2);
}

rmSync(DIST, { recursive: true, force: true });
cpSync(bound, join(DIST, "release"), { recursive: true });
copy("page", "release");
copy("workers/engine-worker.js", "release/engine-worker.js");
copy("workers/service-worker.js", "service-worker.js");
["index.html", "manifest.webmanifest", "icons"].forEach((name) => copy(name));

const hash = createHash("sha256");
filesIn(DIST).forEach((file) => hash.update(file).update(readFileSync(join(DIST, file))));
const release = `r-${hash.digest("hex").slice(0, 12)}`;
renameSync(join(DIST, "release"), join(DIST, release));

const templates = ["index.html", "service-worker.js"];
/** @type {Record<string, string>} */
const values = {
  release,
  site: publishedAddress(),
  gameBytes: String(statSync(join(DIST, release, "game_bg.wasm")).size),
  files: filesIn(DIST).filter((file) => !templates.includes(file)).join(" "),
};
for (const path of templates.map((name) => join(DIST, name))) {
  writeFileSync(path, readFileSync(path, "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]));
}

// The fonts are inside the wasm, and their licence asks to travel with them.
const licences = ["LICENSE-MIT", "LICENSE-APACHE", "assets/fonts/NunitoSans-OFL.txt", "assets/fonts/ElMessiri-OFL.txt"];
writeFileSync(join(DIST, "licences.txt"), licences.map((file) => readFileSync(join(WEB, "..", file), "utf8")).join("\n\n"));
