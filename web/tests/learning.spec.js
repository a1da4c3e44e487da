import { PHONE, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

test("a first visit offers the lessons, and a lesson is played on a phone", async ({ player }) => {
  await player.openFreeGame();
  await expect(player.status).toContainText("Black to move");
  await player.press("Learn to play", "Jumps", "c2", "c4");
  await expect(player.status).toContainText("Take the last black man");
  await player.screenshot("lesson");
  await player.press("c4", "e4");
  await expect(player.status).toContainText("Take every enemy piece and you win");

  await player.hasStored('"Solved":"jumps"');
  await player.reload();
  await player.find("Hint");
  expect((await player.inspect()).controls.map(([name]) => name)).not.toContain("Learn to play");
  await player.press("Menu", "Learn", "Puzzles", "1");
  await expect(player.status).toContainText("to play and win a piece");
  await player.screenshot("puzzle");
});

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Denver", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily puzzle follows the player's date, and two days make a streak", async ({ page, player }) => {
    for (const [day, streak] of [["2027-02-01", "1 day"], ["2027-02-02", "2 days"]]) {
      // It is already the next day in Greenwich.
      await page.addInitScript((time) => {
        const [now, start] = [(window.realNow ??= Date.now), window.realNow()];
        Date.now = () => time + now() - start;
      }, Date.parse(`${day}T21:00:00-07:00`));
      await player.open();
      await player.press("Menu", "Home", "Puzzle of the day");
      const solution = alquerque("puzzles", "--daily", day)[0].split("\t")[2].split(" ");
      for (const turn of solution.filter((_, index) => index % 2 === 0)) await player.play(turn);
      await expect(player.status).toContainText(/You (gave|took).*Well done/);
      await player.press("Your result", "Copy to share");
      const copied = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(copied).toContain(`Solved at the first try, with no hint.\nStreak: ${streak}\n${player.url}`);
      await player.screenshot(`daily-${day}`);
      await player.hasStored(`["${day}","Solved"]`);
    }
  });
});
