import { join } from "node:path";

import { WEB } from "../tools/site.js";
import { alquerque, expect, test } from "./fixtures.js";

const GAMES = [
  ["dama", "W:Wa1,b1,c1,d1,e1,a2,e2:Ba4,c4,e4,a5,b5,d5,e5"],
  ["alquerque", "B:Wa1,c1,d1,e1,b2,e2:Ba4,d4,a5,b5,e5:He2"],
  ["bell", "W:Wa1,b1,c1,d1,e1,a2/b2,e2/d2:Ba4/b4,c4,e4,a5,b5,d5,e5"],
  ["dama", "W:WKa1,c2,e1:BKe4,b4"],
  ["peralikatuma", "W:Wc1,d3,e3,b4,e4,f4,a5:Bh4,h5,d6,f6,e7,g7,c9"],
];

/** Opens a page of the site, and returns the URL of the engine's client. */
async function openClient(page, site) {
  // Any URL of the site works, and one without the game leaves the processor to the engine.
  await page.goto(`${site.url}licences.txt`);
  // The site has these modules only inside its bundle.
  for (const name of ["engine-client.js", "download.js"]) {
    await page.route(`**/${name}`, (route) => route.fulfill({ path: join(WEB, "page", name) }));
  }
  const release = (await (await page.request.get(site.url)).text()).match(/data-release="(.*?)"/)[1];
  return `${site.url}${release}/engine-client.js`;
}

function ask(page, client, request) {
  return page.evaluate(async ([client, request]) => {
    const { askEngine, takeEngineReply } = await import(client);
    await askEngine(JSON.stringify(request));
    for (let reply; ; await new Promise((resolve) => setTimeout(resolve, 5))) {
      if ((reply = takeEngineReply())) return JSON.parse(reply);
    }
  }, [client, request]);
}

test("a cancelled analysis keeps the worker that has the endgame tables", async ({ page, site }) => {
  const client = await openClient(page, site);
  const analysis = (id, position) => ({ id, game: { rules: "sholo-guti", position, turns: [] }, task: { BestLines: { count: 1 } }, seed: 0 });
  let workers = 0;
  page.on("worker", () => workers++);
  await ask(page, client, analysis(1, "W:Wa1:Be9"));
  await page.evaluate(async ([client, request]) => (await import(client)).askEngine(JSON.stringify(request)), [client, analysis(2, "W:Wa1,c1:Bc9,e9")]);
  const reply = await ask(page, client, analysis(3, "B:Wa1,c1:Bc9,e9"));
  expect([reply.id, reply.answer.Ok.Lines[0].value, workers]).toEqual([3, { Proven: "Draw" }, 1]);
});

test("every level plays the same turn in the worker as natively", async ({ page, site }) => {
  const client = await openClient(page, site);
  const topLevel = { worker: 0, native: 0 };
  for (const [rules, position] of GAMES) {
    const game = { rules, position, turns: [] };
    // An analysis waits for the endgame tables, as `best` does at level 8.
    await ask(page, client, { id: 0, game, task: { BestLines: { count: 0 } }, seed: 0 });
    for (let level = 1; level <= 8; level++) {
      const request = { id: 0, game, task: { Play: { Strength: [100 * level, null] } }, seed: 40 + level };
      const started = performance.now();
      const reply = await ask(page, client, request);
      const between = performance.now();
      const [turn] = alquerque("best", `--rules=${rules}`, `--position=${position}`, `--level=${level}`, `--seed=${request.seed}`);
      expect(reply.answer.Ok.Turn[0], `level ${level} on ${rules} ${position}`).toBe(turn);
      if (level === 8) {
        topLevel.worker += between - started;
        topLevel.native += performance.now() - between;
      }
    }
  }
  console.log(`Level 8 took ${Math.round(topLevel.worker)} ms in the worker and ${Math.round(topLevel.native)} ms natively.`);
});
