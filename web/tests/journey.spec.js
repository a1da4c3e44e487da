import { PHONE, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

test("a newcomer learns at the first stop, beats the fisher, and reviews the game", async ({ player }) => {
  const data = { speed: "Fast", motion: "Reduced", knows_huffing: true, new_game: { assist: "Warn" } };
  await player.seedStorage({ settings: JSON.stringify({ version: 3, saved_at: 0, data }) });
  await player.open();
  await player.press("The journey");
  await player.screenshot("journey");
  await player.press("Zuni");
  await player.screenshot("locked-stop");
  await player.press("The Comoros");
  await player.press("Learn this game");
  for (const lesson of [["b1-b2", "b2-c3"], ["c2xc4", "c4xe4"], ["a1xa3xc3xe3"], ["Hc3,a1-a2"], ["c3xc5"], ["a1xe5xa5xa2"]]) {
    for (const turn of lesson) await player.play(turn);
    await player.press(lesson[0] === "a1xe5xa5xa2" ? "Play a game" : "Next");
  }
  await player.screenshot("encounter");
  await player.press("Start");

  const turns = [];
  for (let said = ""; ; ) {
    await expect(player.status).not.toHaveText(said);
    await expect(player.status).toHaveText(/White played .*Black to move|wins|Draw\.|could now/);
    await player.settled();
    said = await player.status.textContent();
    if (said.includes("could now")) {
      await player.press("Play on");
    } else if (said.includes("Black to move")) {
      turns.push(said.match(/White played (\S+)\./)[1]);
      turns.push(alquerque("best", "--level=7", "--seed=1", ...turns)[0]);
      await player.play(turns.at(-1));
    } else {
      break;
    }
  }
  await expect(player.status).toContainText("Black wins");
  await player.find("Next opponent");
  await player.screenshot("stars");
  await player.hasStored('"Noted"');

  await player.press("Review");
  await expect(player.status).toContainText(/On move \d+ you .* Your accuracy/, { timeout: 120_000 });
  await player.press("Turning point", "Missed chance", "Best turn");
  await player.screenshot("review");
  await player.press("Leave", "Next opponent", "Start");
  await player.find("White: Boatbuilder");
});
