import { PHONE, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

test("a first visit offers the lessons, and a lesson and a puzzle are played on a phone", async ({ player }) => {
  await player.open();
  await expect(player.status).toContainText("Black to move");
  await player.press("Learn to play", "Jumps", "c2", "c4");
  await expect(player.status).toContainText("Take the last black man");
  await player.photograph("lesson");
  await player.press("c4", "e4");
  await expect(player.status).toContainText("Take every enemy piece and you win");

  await player.hasStored('"Solved":"jumps"');
  await player.reload();
  await player.find("Hint");
  expect((await player.inspect()).controls.map(([name]) => name)).not.toContain("Learn to play");
  await player.press("Menu", "Learn", "Puzzles", "1");
  await player.photograph("puzzle");
  const solution = alquerque("puzzles")[0].split("\t")[2].split(" ");
  for (const turn of solution.filter((_, index) => index % 2 === 0)) {
    await player.press(...turn.match(/[a-e][1-5]/g));
    await player.settled();
    if ((await player.status.textContent()).includes("misses a capture")) await player.press("Play anyway");
  }
  await expect(player.status).toContainText("Solved");
});
