// The page as a screen reader has it: by roles and names, with no pointer and no ?inspect.

import { alquerque, expect, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const point = (page, name) => page.getByRole("group", { name: "Board" }).getByRole("button", { name: new RegExp(`^${name}`) });

async function press(page, ...names) {
  for (const name of names) {
    const control = /^[a-i][1-9]/.test(name) ? point(page, name) : button(page, name);
    await expect(control).toBeEnabled();
    await control.press("Enter");
  }
}

test("a lesson and a whole game are played by roles and names alone", async ({ page, player }) => {
  const status = page.getByRole("status");
  await player.seedFreePlayer();
  await page.goto(player.url);
  await expect(point(page, "")).toHaveCount(25);
  await expect(status).toContainText("Black to move");

  await press(page, "Learn to play");
  await expect(page.getByRole("dialog", { name: "Lessons" })).toBeFocused();
  await expect(point(page, "")).toHaveCount(0);
  await press(page, "Jumps");
  await expect(page.getByRole("heading", { name: "Jumps" })).toBeAttached();
  await press(page, "c2, White man, can move", "c4, empty, jump here");
  await expect(status).toContainText("Take the last black man");
  await press(page, "c4, White man, can move", "e4, empty, jump here");
  await expect(status).toContainText("Well done. Take every enemy piece and you win");
  await press(page, "Leave", "Close");

  const turns = [];
  for (;;) {
    await expect(status).toHaveText(/White played .*Black to move|wins|Draw\./);
    const said = await status.textContent();
    turns.push(...(said.match(/White played (\S+)\./)?.slice(1) ?? []));
    if (!said.includes("Black to move")) break;
    // Guide offers only the turns that miss no capture.
    const missesNothing = (turn) => !alquerque("show", ...turns, turn).join().includes(":H");
    const turn = [...alquerque("best", "--level=6", "--seed=1", ...turns), ...alquerque("moves", ...turns)].find(missesNothing);
    const states = [...(turn.startsWith("H") ? ["White .*can be huffed"] : []), "Black .*can move"];
    await press(page, ...turn.match(/[a-e][1-5]/g).map((name, index) => `${name}, ${states[index] ?? "empty, (step|jump) here"}`));
    await expect(status).not.toContainText(`White played ${turns.at(-1)}.`);
    turns.push(turn);
  }
  const result = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw" }[alquerque("show", ...turns).at(-1).split(" ")[1]];
  await expect(status).toContainText(result);
  await expect(button(page, "Review")).toBeAttached();
});

test("the focus is the game's too: arrows cross the board, keys work, and a dialog gives it back", async ({ page, player }) => {
  await player.open("#position=W:Wa1:Be5");
  await page.keyboard.press("Tab");
  await expect(point(page, "a1, White man, can move")).toBeFocused();
  await page.keyboard.press("Space");
  await player.frames(4);
  await page.keyboard.press("ArrowRight");
  await expect(point(page, "b1, empty, step here")).toBeFocused();
  // Several keys arrive within one frame.
  for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(point(page, "a2, White man")).toBeFocused();
  await expect(player.status).toContainText("Black played");
  await page.keyboard.press("Escape");
  await expect(page.locator("#game")).toBeFocused();

  await button(page, "Menu").focus();
  await page.keyboard.press("u");
  await expect(player.status).not.toContainText("Black played");
  await expect(button(page, "Undo")).toBeDisabled();
  await player.screenshot("focus");
  const [box, [x, y]] = [await button(page, "Menu").boundingBox(), await player.find("Menu")];
  expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y), "it lies where it is drawn").toBeLessThan(2);

  await press(page, "Menu", "Settings");
  await expect(button(page, "Normal")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Normal")).toHaveAccessibleDescription("Speed");
  for (const name of ["Settings", "Menu"]) {
    await page.keyboard.press("Escape");
    await expect(button(page, name)).toBeFocused();
  }
});

test("a pause and a clock that runs low are announced", async ({ page, player }) => {
  await page.goto(player.url);
  await press(page, "Menu", "New game", "Two players", "3 + 2");
  for (const left of ["2 minutes each", "1 minute each"]) {
    await press(page, "Fewer minutes each");
    await expect(page.getByText(left)).toBeAttached();
  }
  await page.getByRole("textbox", { name: "White's name" }).fill("Ann");
  await press(page, "Start", "c2, White man, can move");
  await expect(page.getByRole("alert")).toHaveText("White has 60 seconds or less.");
  await expect(button(page, "White: Ann")).toHaveAccessibleDescription(/^\d:\d\d, Pieces taken: 0$/);
  await press(page, "Pause");
  await expect(page.getByRole("status")).toContainText("Paused.");

  await press(page, "Menu", "This game");
  for (let visit = 0; visit < 2; visit++) {
    await press(page, "Players");
    await expect(page.getByRole("textbox", { name: "White's name" })).toHaveValue("Ann");
    await press(page, "Back");
  }
});
