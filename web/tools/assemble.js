// Assembles the site in web/dist. The arguments are the folder with wasm-bindgen's output, and the file of cargo's JSON messages.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync, transformSync } from "esbuild";

import { DIST, WEB, filesIn } from "./site.js";

const [bindgenOutput, cargoMessages] = process.argv.slice(2);
/** @type {(from: string, to?: string) => void} */
const copy = (from, to = from) => cpSync(join(WEB, from), join(DIST, to), { recursive: true });

/** @type {string[]} The oldest browsers, in esbuild's notation. */
const BROWSERS = JSON.parse(readFileSync(join(WEB, "package.json"), "utf8")).browserslist.map((/** @type {string} */ it) => it.replace(/(_saf)? >= /, ""));
const ASSETS = join(WEB, "..", "assets");
/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");
/** @param {unknown} value */
const toInlineJson = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");

/**
 * @param {string} name
 * @param {Record<string, string>} values
 */
function fillTemplate(name, values) {
  writeFileSync(join(DIST, name), read(DIST, name).replace(/\{\{(\w+)\}\}/g, (whole, key) => values[key] ?? whole));
}

/** Copies the languages, fonts, tables and illustrations that the build script has prepared to extra/. */
function addExtras() {
  const messages = read(cargoMessages).split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  const buildScript = messages.find((it) => it.reason === "build-script-executed" && it.package_id.startsWith("path+"));
  cpSync(join(buildScript.out_dir, "extra"), join(DIST, "release", "extra"), { recursive: true });
}

/** Moves the music's worker to extra/, as one script and its wasm. */
function addMusic() {
  const release = join(DIST, "release");
  writeFileSync(join(release, "extra", "music.js"), `${read(release, "music_worker.js")}\n${read(WEB, "workers", "music-worker.js")}`);
  rmSync(join(release, "music_worker.js"));
  renameSync(join(release, "music_worker_bg.wasm"), join(release, "extra", "music.wasm"));
}

/** Inlines the page's own strings, and the sizes of the extras, into index.html. */
function addLanguages() {
  const extra = join(DIST, "release", "extra");
  const folders = readdirSync(join(ASSETS, "locales"), { withFileTypes: true }).filter((it) => it.isDirectory());
  const languages = folders.map(({ name: tag }) => {
    const folder = join(ASSETS, "locales", tag);
    return { tag, direction: JSON.parse(read(folder, "language.json")).direction, words: JSON.parse(read(folder, "page.json")) };
  });
  fillTemplate("index.html", {
    languages: toInlineJson(Object.fromEntries(languages.map(({ tag, ...rest }) => [tag, rest]))),
    extras: toInlineJson(Object.fromEntries(filesIn(extra).map((file) => [file, statSync(join(extra, file)).size]))),
    noScript: languages.map(({ tag, direction, words }) => `<p lang="${tag}" dir="${direction}">${words.needsJavaScript}</p>`).join(""),
  });
}

/** Inlines what the loading screen needs for its first paint. */
function addLoadingScreen() {
  const [firstStop] = JSON.parse(read(ASSETS, "journey.json"));
  const { ground, tray, field, lines } = JSON.parse(read(ASSETS, "themes", firstStop.id, "theme.json")).palette;
  const scripts = read(WEB, "language.js") + read(WEB, "loading-picture.js");
  fillTemplate("index.html", {
    firstColours: `--ground: ${ground}; --frame: ${tray}; --field: ${field}; --lines: ${lines};`,
    inlineScripts: transformSync(scripts, { minify: true, target: "es5" }).code,
  });
}

/** Joins the page's modules into main.js, and shortens wasm-bindgen's script. */
function addScripts() {
  const entryPoints = { main: join(WEB, "page", "main.js"), game: join(bindgenOutput, "game.js") };
  buildSync({ entryPoints, outdir: join(DIST, "release"), bundle: true, minify: true, format: "esm", target: BROWSERS });
}

/** The base address for links, from ALQUERQUE_SITE, escaped for an HTML attribute. */
function publishedAddress() {
  const given = process.env.ALQUERQUE_SITE?.trim();
  if (!given) return "";
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given).href.replaceAll("&", "&amp;").replaceAll('"', "%22");
  console.error(`ALQUERQUE_SITE is ${JSON.stringify(given)}, which is not an address such as https://example.org/alquerque/`);
  process.exit(2);
}

rmSync(DIST, { recursive: true, force: true });
cpSync(bindgenOutput, join(DIST, "release"), { recursive: true });
addScripts();
copy("workers/engine-worker.js", "release/engine-worker.js");
copy("workers/service-worker.js", "service-worker.js");
["index.html", "manifest.webmanifest", "icons"].forEach((name) => copy(name));
addExtras();
addMusic();
addLanguages();
addLoadingScreen();

const hash = createHash("sha256");
filesIn(DIST).forEach((file) => hash.update(file).update(readFileSync(join(DIST, file))));
const release = `r-${hash.digest("hex").slice(0, 12)}`;
renameSync(join(DIST, "release"), join(DIST, release));

const templates = ["index.html", "service-worker.js"];
const values = {
  release,
  site: publishedAddress(),
  // Most chats need an absolute address.
  preview: publishedAddress() ? new URL("preview.jpg", publishedAddress()).href : "preview.jpg",
  gameBytes: String(statSync(join(DIST, release, "game_bg.wasm")).size),
  files: filesIn(DIST).filter((file) => !templates.includes(file)).join(" "),
};
templates.forEach((name) => fillTemplate(name, values));

// Playing offline needs none of these, so they come after the service worker's list.
copy("preview.jpg");
writeFileSync(join(DIST, "licences.txt"), ["LICENSE-MIT", "LICENSE-APACHE"].map((file) => read(WEB, "..", file)).join("\n\n"));
