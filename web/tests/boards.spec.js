import { PHONE, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

const GAMES = [
  ["Sholo Guti", "sholo-guti"],
  ["Peralikatuma", "peralikatuma"],
  ["Awithlaknannai", "awithlaknannai"],
];

for (const [card, rules] of GAMES) {
  test(`${card} is chosen by its card, played by touch on a phone, and outlasts a reload`, async ({ page, player }) => {
    // WHOLE_GAMES=1 plays to the end, which takes minutes.
    const rounds = process.env.WHOLE_GAMES ? Infinity : 3;
    test.slow(rounds === Infinity);
    await player.open();
    await page.keyboard.press("n");
    const [, before] = await player.find(card);
    await page.keyboard.press("PageDown");
    await expect.poll(async () => (await player.find(card))[1]).toBeLessThan(before);
    await player.press(card);
    await player.screenshot(`${rules}-card`);
    await player.press("Start");

    const turns = [];
    let said = "";
    for (let round = 0; ; round++) {
      await expect(player.status).not.toHaveText(said);
      await expect(player.status).toHaveText(/White played .*Black to move|wins|Draw\./);
      await player.settled();
      said = await player.status.textContent();
      turns.push(...(said.match(/White played (\S+)\./)?.slice(1) ?? []));
      if (round === rounds || !said.includes("Black to move")) break;
      if (round === 12) await player.screenshot(`${rules}-middle`);

      const [turn] = alquerque("best", `--rules=${rules}`, "--level=7", "--seed=1", ...turns);
      await player.press(...turn.match(/[a-i][1-9]/g));
      if (alquerque("moves", `--rules=${rules}`, ...turns).some((other) => other.startsWith(`${turn}x`))) await player.press("Stop here");
      turns.push(turn);
    }
    await player.screenshot(rules);
    const result = alquerque("show", `--rules=${rules}`, ...turns).at(-1);
    expect(result).toMatch(rounds === Infinity ? /^result: 0-1/ : /^result: \*/);

    await player.hasStored(turns.at(-1));
    await player.reload();
    await expect(player.status).toContainText(turns.at(-1));
  });
}
