import { HIGH_DPI_PHONE, PHONE, expect, test } from "./fixtures.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0";
const DEVICES = {
  android: { ...HIGH_DPI_PHONE, userAgent: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36" },
  iphone: { ...PHONE, userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1` },
  ipad: { ...PHONE, viewport: { width: 1024, height: 768 }, userAgent: `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Safari/605.1.15` },
};

const settings = (data) => ({ settings: JSON.stringify({ version: 2, saved_at: 0, data }) });
const namesOn = (page) => ["White's name", "Black's name"].map((name) => page.getByRole("textbox", { name }));

/** Whether a finger at the middle of the game's own field would land on the input. */
async function coversField(player, input) {
  const place = await player.find(await input.getAttribute("aria-label"));
  return input.evaluate((input, place) => document.elementFromPoint(...place) === input, place);
}

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test("names are typed and composed after one tap", async ({ page, player }) => {
      const [white, black] = namesOn(page);
      const keyboard = await page.context().newCDPSession(page);
      const compose = (text) => keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await player.open();
      await player.press("Menu", "New game", "Two players", "White's name");
      await expect(white).toBeFocused();
      await expect(page.locator("input")).toHaveCount(2);
      expect(await white.evaluate((input) => parseFloat(getComputedStyle(input).fontSize))).toBeGreaterThanOrEqual(16);
      for (const text of ["Z", "Zo", "Zo¨"]) {
        await compose(text);
        await player.frames(3);
        await expect(white).toHaveValue(text);
      }
      await page.keyboard.insertText("Zoë");

      await player.press("Black's name");
      await expect(black).toBeFocused();
      await page.keyboard.type("Omarr");
      await page.keyboard.press("Backspace");
      await player.screenshot(`names-${device}`);
      await player.press("Start");
      await expect(page.locator("input")).toHaveCount(0);
      await expect(page.locator("#game")).toBeFocused();
      await player.hasStored('"name":"Zoë"');
      await player.hasStored('"name":"Omar"');
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...DEVICES.android, viewport: { width: 360, height: 560 } });

  test("an input scrolls with its dialog, and stays above the keyboard", async ({ page, player }) => {
    const [white, black] = namesOn(page);
    await player.seedStorage(settings({ theme: "Plain" }));
    await player.open();
    await player.press("Menu", "New game", "Two players", "Start", "Menu", "This game", "Players");
    expect([await coversField(player, white), await coversField(player, black)]).toEqual([true, false]);
    for (const [name, turn, inView] of [["White's name", 2000, [false, true]], ["Black's name", -2000, [true, false]]]) {
      await page.mouse.move(...(await player.find(name)));
      await page.mouse.wheel(0, turn);
      await player.frames(6);
      expect([await coversField(player, white), await coversField(player, black)]).toEqual(inView);
    }

    const screen = await page.context().newCDPSession(page);
    const [x, y] = await player.find("White's name");
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let moved = 40; moved <= 240; moved += 40) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - moved }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.frames(6);
    expect([await coversField(player, white), await coversField(player, black)]).toEqual([false, true]);
    await player.press("Black's name");
    await page.keyboard.type("Omar");

    // A browser without a screen has no keyboard to show, so this reports one as a phone would.
    const leaveInView = (height) =>
      page.evaluate((value) => {
        Object.defineProperty(visualViewport, "height", { value, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      }, height);
    const bottom = () => black.evaluate((input) => input.getBoundingClientRect().bottom);
    const before = await bottom();
    expect(before).toBeGreaterThan(280);
    await leaveInView(280);
    expect(await bottom()).toBeLessThanOrEqual(280);
    await player.screenshot("names-lifted");
    await leaveInView(560);
    expect(await bottom()).toBe(before);

    // Other browsers make the window smaller instead.
    await page.setViewportSize({ width: 360, height: 330 });
    await player.frames(10);
    expect(await coversField(player, black)).toBe(true);
    await expect(black).toBeFocused();
  });
});

test.describe("face to face", () => {
  test.use(DEVICES.ipad);

  test("the far player's input is turned with the dialog", async ({ page, player }) => {
    const [white] = namesOn(page);
    await player.seedStorage(settings({ face_to_face: true }));
    await player.open();
    await player.press("Menu", "New game", "Two players", "Start");
    await player.settled();
    const menus = (await player.inspect()).controls.filter(([name]) => name === "Menu");
    await page.touchscreen.tap(...menus.toSorted((one, other) => one[2] - other[2])[0].slice(1));
    await player.press("This game", "Players", "White's name");
    await expect(white).toBeFocused();
    await expect(white).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
    await page.keyboard.type("Zoe");
    await player.screenshot("names-turned");
    await player.hasStored('"name":"Zoe"');
  });
});

test("Tab, Enter, Escape and a paste do in an input what they do in a form", async ({ page, context, player }) => {
  const [white, black] = namesOn(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.press("Menu", "New game", "Two players", "White's name");
  await page.evaluate(() => navigator.clipboard.writeText("#turns=d3-c3+b3xd3&rules=dama"));
  await page.keyboard.press("Control+v");
  await player.frames(10);
  await expect(white).toHaveValue("#turns=d3-c3+b3xd3&rules");

  await page.keyboard.press("Tab");
  await expect(black).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Side by side" })).toBeFocused();
  for (const input of [black, white]) {
    await page.keyboard.press("Shift+Tab");
    await expect(input).toBeFocused();
  }
  await page.keyboard.type("Zoe\n");
  await expect(page.locator("#game")).toBeFocused();
  await player.frames(6);
  await expect(white).toHaveValue("Zoe");

  await player.press("Start", "Menu", "This game", "Players", "White's name");
  await expect(white).toHaveValue("Zoe");
  // The game's text overrides the input's.
  await white.evaluate((input) => {
    input.value = "o".repeat(30);
    input.dispatchEvent(new InputEvent("input"));
  });
  await expect(white).toHaveValue("o".repeat(24));
  // Both events arrive within one frame.
  await white.evaluate((input) => {
    input.value = "Zoey";
    input.dispatchEvent(new InputEvent("input"));
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  });
  await expect(page.locator("input")).toHaveCount(0);
  await expect(page.locator("#game")).toBeFocused();
  await player.find("Players");
  await player.hasStored('"name":"Zoey"');
});

test("the focus stays where it was last put, however many moves one frame holds", async ({ page, player }) => {
  const [white, black] = namesOn(page);
  const button = page.getByRole("button", { name: "Side by side" });
  await player.open();
  await player.press("Menu", "New game", "Two players", "White's name");
  await page.keyboard.press("Tab");
  for (const path of [[button, black], [button, white], [black, button], [white, button], [black, button, white]]) {
    const elements = await Promise.all(path.map((it) => it.elementHandle()));
    await page.evaluate((elements) => elements.forEach((it) => it.focus()), elements);
    await player.frames(10);
    expect(await path.at(-1).evaluate((it) => it === document.activeElement), path.join()).toBe(true);
  }
});
