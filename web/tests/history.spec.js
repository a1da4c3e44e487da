import { PHONE, expect, test } from "./fixtures.js";

test.use(PHONE);

const offers = (player, label) => expect.poll(async () => (await player.inspect()).controls.some(([name]) => name === label));

test("Back closes each page in turn before it leaves the site", async ({ page, player }) => {
  await player.open();
  await player.press("Menu", "Learn", "Lessons", "Jumps");
  await offers(player, "Leave").toBe(true);
  for (const label of ["Jumps", "Puzzles", "Settings"]) {
    await page.goBack();
    await offers(player, label).toBe(true);
  }
  await page.goBack();
  await offers(player, "Settings").toBe(false);
  await expect(player.status).toContainText("White to move");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a dialog that was closed, or lost to a reload, leaves nothing to go back through", async ({ page, player }) => {
  const depth = () => expect.poll(() => page.evaluate(() => history.state?.depth ?? 0));
  await player.open();
  await player.press("Menu", "Settings");
  await depth().toBe(2);
  await player.press("Back", "Close");
  await depth().toBe(0);
  await player.press("Menu");
  await depth().toBe(1);
  await player.reload();
  await depth().toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});
