import { PHONE, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

const SCENE = ["--rules=dama,captures=forced,far-row=plain", "--position=W:Wc1,a2,b2,c2,d2,e2:Bb4,c4,d4,a5,c5,e5"];

test("a first visit opens on the fisher, whose game teaches itself and leads to the map", async ({ player }) => {
  const data = { speed: "Fast", motion: "Reduced", coach: "Never" };
  await player.seedStorage({ settings: JSON.stringify({ version: 5, saved_at: 0, data }) });
  await player.open();
  await player.find("Black: Fisher");
  await expect(player.status).toContainText("Take five men, within 20 moves.");
  await player.screenshot("first-visit");
  await player.press("a2");
  await expect(player.status).toContainText("Follow the hand");

  const turns = [];
  for (let said = ""; ; ) {
    await expect(player.status).not.toHaveText(said);
    await expect(player.status).toHaveText(/White to move|wins|Draw\./);
    await player.settled();
    said = await player.status.textContent();
    if (!said.includes("White to move")) break;
    turns.push(...(said.match(/Black played (\S+)\./)?.slice(1) ?? []));
    turns.push(said.match(/Play (\S+)\./)?.[1] ?? alquerque("best", "--level=7", "--seed=1", ...SCENE, ...turns)[0]);
    await player.play(turns.at(-1));
    await expect(player.status).not.toHaveText(said);
  }
  expect(turns.slice(0, 7).join(" ")).toBe("e2-e3 e5-e4 e3xe5 a5-a4 b2-b3 b4xb2 c1xa3xa5");
  await expect(player.status).toContainText("White wins");
  await player.find("To the map");
  await player.screenshot("stars");
  await player.hasStored('"Noted"');

  await player.press("Review");
  await expect(player.status).toContainText(/On move \d+ you .* Your accuracy/, { timeout: 120_000 });
  await player.screenshot("review");
  await player.press("Leave", "To the map");
  await player.screenshot("journey");
  await player.press("Play", "Lesson");
  await player.play("a1xa3xc3xe3");
  await player.press("Back to the opponent");
  await player.screenshot("encounter");
  await player.press("Start");
  await player.find("Black: Boatbuilder");
  await expect(player.status).toContainText("may be huffed");
});

test("someone who knows the game leaves the first one with a press", async ({ player }) => {
  await player.open();
  await player.press("I know this game", "New game", "Start");
  await expect(player.status).toContainText("Black to move");
});
