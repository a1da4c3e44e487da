import { expect, test } from "./fixtures.js";

test("the browser is asked to keep the data once the player has made some, and not again for a month", async ({ page, player }) => {
  let requests = 0;
  await page.exposeFunction("noteRequest", () => requests++);
  await page.addInitScript(() => {
    // As in Firefox, when the player leaves its question unanswered.
    if (navigator.storage) navigator.storage.persist = () => new Promise(() => window.noteRequest());
  });
  await player.open();
  await expect(player.status).toContainText("White to move");
  await player.settled();
  expect(requests, "on a mere visit").toBe(0);

  const playFrom = async (from, to) => {
    const before = requests;
    await page.goto("about:blank");
    await player.open(`#position=W:W${from}:Bd5,e5`);
    expect(requests, "on merely opening a link").toBe(before);
    await player.press(from, to);
    await player.hasStored(`${from}-${to}`);
    await expect(player.status).toHaveText(/^Black played/);
  };
  await playFrom("a1", "a2");
  expect(requests, "with a game stored").toBe(1);
  await playFrom("b1", "b2");
  expect(requests, "on the next visit").toBe(1);
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 31 * 24 * 3600 * 1000;
  });
  await playFrom("c1", "c2");
  expect(requests, "a month later").toBe(2);
});
