import { PHONE, expect, test } from "./fixtures.js";

test("a move that has been announced outlasts a reload at that very moment", async ({ page, player }) => {
  await player.open();
  await player.press("Menu", "New game", "Two players", "Start");
  for (const turn of ["c2-c3", "c4xc2", "c1xc3"]) {
    await page.evaluate((turn) => {
      const status = document.querySelector("#status");
      new MutationObserver(() => status.textContent.includes(turn) && location.reload()).observe(status, { childList: true, characterData: true, subtree: true });
    }, turn);
    const [from, to] = turn.split(/[-x]/);
    await player.press(from);
    await Promise.all([page.waitForEvent("load"), page.mouse.click(...(await player.find(to)))]);
    await player.ready();
    await expect(player.status).toContainText(turn);
  }
});

test("a reload gives no time back", async ({ page, player }) => {
  const secondsLeft = async () => {
    const description = await page.getByRole("button", { name: /^Black:/ }).getAttribute("title");
    const [, minutes, seconds] = description.match(/(\d+):(\d\d)/);
    return 60 * minutes + Number(seconds);
  };
  await player.open();
  await player.press("Menu", "New game", "Two players", "5 + 3", "Start", "c2", "c3");
  await player.settled();
  await player.press("c4");
  await expect.poll(secondsLeft).toBeLessThan(297);
  const before = await secondsLeft();
  await player.reload();
  expect(await secondsLeft()).toBeLessThanOrEqual(before);
});

test("an edited position outlasts a reload, with its undo", async ({ page, player }) => {
  const point = (name) => page.getByRole("button", { name });
  await player.open("#rules=dama");
  await player.press("Menu", "Learn", "Analysis board", "Edit");
  await page.mouse.move(...(await player.find("a1")));
  await page.mouse.down();
  await page.mouse.move(...(await player.find("c3")), { steps: 4 });
  await page.mouse.up();
  await expect(point(/^a1, empty/)).toBeAttached();
  await player.reload();
  await expect(point(/^a1, empty/)).toBeAttached();
  await player.screenshot("editor");
  await player.press("Undo");
  await expect(point(/^a1, White man/)).toBeAttached();
});

test("the file chooser and the clipboard are used during the press itself, as WebKit demands", async ({ page, player }) => {
  const uses = [];
  await page.exposeFunction("noteUse", (use) => uses.push(use));
  await page.addInitScript(() => {
    HTMLInputElement.prototype.click = function () {
      window.noteUse(`chooser in ${window.event?.type}, ${this.isConnected ? "connected" : "detached"}`);
    };
    if (navigator.clipboard) navigator.clipboard.writeText = async () => window.noteUse(`copy in ${window.event?.type}`);
  });
  await player.open("#rules=dama");
  await player.press("Menu", "Share or open", "Copy link");
  await expect(page.locator("#warning")).toHaveText("Copied to the clipboard.");
  await player.press("Open file");
  await expect.poll(() => uses).toEqual(["copy in pointerup", "chooser in pointerup, connected"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a resting thumb blocks neither the board nor the buttons", async ({ context, page, player }) => {
    await player.open("#position=W:Wa1,e1:Bd5,e5");
    const session = await context.newCDPSession(page);
    const thumb = { x: 2, y: 320, id: 1 };
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
    for (const label of ["a1", "a2", "Menu"]) {
      const [x, y] = await player.find(label);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, { x, y, id: 2 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ x, y, id: 2 }] });
      await player.settled();
    }
    await player.find("Settings");
    await player.hasStored("a1-a2");
  });

  test("after a third result a backup is offered, goes to the share sheet, and is not offered again", async ({ page, player }) => {
    await page.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => false;
      navigator.share = async ({ files }) => (window.shared = await files[0].text());
    });
    const solve = async (turns) => {
      for (const turn of turns) await player.play(turn);
    };
    await player.openFreeGame();
    await player.press("Learn to play", "Lines and steps");
    for (const turns of [["b1-b2", "b2-c3"], ["c2xc4", "c4xe4"]]) {
      await solve(turns);
      expect(await player.hasControl("Back up")).toBe(false);
      await player.press("Next");
    }
    await solve(["a1xa3xc3xe3"]);
    await player.find("Back up");
    await player.screenshot("backup-offer");
    await player.press("Back up");
    await expect.poll(() => page.evaluate(() => window.shared)).toContain('"Solved":"jumps"');

    await player.press("Next");
    await solve(["Hc3,a1-a2"]);
    await player.find("Next");
    expect(await player.hasControl("Back up")).toBe(false);
  });
});
