import { expect, test } from "./fixtures.js";

const GAME = "#position=W:Wa1:Be5";

/** Presses a key as another layout would report it. */
async function pressWithLayout(page, key, code, held = {}) {
  await page.dispatchEvent("#game", "keydown", { key, code, ...held });
  await page.dispatchEvent("#game", "keyup", { key, code, ...held });
}

test("the browser keeps its own shortcuts, and the game its keys and pointers", async ({ page, player }) => {
  await player.open(GAME);
  const isTaken = (type, init) =>
    page.locator("#game").evaluate((canvas, [type, init]) => {
      const Kind = { keydown: KeyboardEvent, wheel: WheelEvent, contextmenu: PointerEvent }[type];
      return !canvas.dispatchEvent(new Kind(type, { ...init, bubbles: true, cancelable: true }));
    }, [type, init]);
  const browsers = [
    { key: "ArrowLeft", altKey: true },
    { key: "d", altKey: true },
    { key: "Delete", ctrlKey: true, shiftKey: true },
    { key: "Tab", ctrlKey: true },
    { key: "д", code: "KeyL", ctrlKey: true },
    { key: "w", code: "KeyZ", metaKey: true },
    { key: "F5" },
  ];
  const games = [{ key: " " }, { key: "ArrowLeft" }, { key: "z", code: "KeyW", metaKey: true }, { key: "я", code: "KeyZ", ctrlKey: true }, { key: "/", modifierAltGraph: true }];
  for (const key of [...browsers, ...games]) expect(await isTaken("keydown", key), JSON.stringify(key)).toBe(games.includes(key));
  for (const type of ["wheel", "contextmenu"]) expect(await isTaken(type), type).toBe(true);
});

test("a turn is typed and undone on Russian and French keyboards", async ({ page, player }) => {
  await player.open(GAME);
  await pressWithLayout(page, "ф", "KeyA");
  await pressWithLayout(page, "1", "Digit1");
  await pressWithLayout(page, "a", "KeyQ");
  await page.keyboard.down("Shift");
  await pressWithLayout(page, "2", "Digit2", { shiftKey: true });
  await page.keyboard.up("Shift");
  await expect(player.status).toContainText("Black played");
  await page.keyboard.down("Control");
  await pressWithLayout(page, "я", "KeyZ", { ctrlKey: true });
  await expect(player.status).not.toContainText("Black played");
});

test("Tab goes through the controls and out at either end, but round and round in a dialog", async ({ page, player }) => {
  await player.open(GAME);
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("afterbegin", '<a id="before" href="#">before</a>');
    document.body.insertAdjacentHTML("beforeend", '<a id="after" href="#">after</a>');
  });
  const focused = () => page.evaluate(() => (document.activeElement.closest("main") ? "game" : document.activeElement.id));
  /** Returns how many presses it took to leave the game, or one more than the limit. */
  const leave = async (key) => {
    let presses = 1;
    for (; presses <= 20; presses++) {
      await page.keyboard.press(key);
      if ((await focused()) !== "game") break;
    }
    return presses;
  };
  const forwards = await leave("Tab");
  expect(forwards).toBeGreaterThan(4);
  expect(await focused()).toBe("after");
  await player.frames(3);
  await page.keyboard.press("Shift+Tab");
  expect([await leave("Shift+Tab"), await focused()]).toEqual([forwards, "before"]);

  await player.press("Menu");
  await player.find("Close");
  expect([await leave("Tab"), await leave("Shift+Tab")]).toEqual([21, 21]);
  await player.press("Settings", "Back");
  // The dialog's first tab stop is Close, and its second is "This game".
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await player.find("Players");
});
