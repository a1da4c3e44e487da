import { PHONE, Player, alquerque, expect, test } from "./fixtures.js";

test.use(PHONE);

const SEED = "20270104";
const SETTINGS = JSON.stringify({ version: 5, saved_at: 0, data: { speed: "Fast", motion: "Reduced" } });

/** The first skirmish of the run, as the native program composes and plays it. */
function nativeSkirmish() {
  const lines = alquerque("caravan", `--seed=${SEED}`, "--player=level:6");
  const [, , position, turns] = lines.find((line) => line.includes("\t")).split("\t");
  return { position, turns: turns.split(" ") };
}

test("a linked run is the native one, and survives a reload and a second tab", async ({ player, context, site }) => {
  const { position, turns } = nativeSkirmish();
  await player.seedStorage({ settings: SETTINGS });
  await player.open(`#caravan=${SEED}`);
  await expect(player.status).toContainText("Give one man now");
  await player.hasStored(position);
  await player.screenshot("skirmish");
  for (let index = 0; index < turns.length; index += 2) {
    await player.play(turns[index]);
    const reply = turns[index + 1];
    await expect(player.status).toContainText(reply ? `Black played ${reply}.` : "White wins");
    if (index === 2) await player.reload();
  }
  await player.press("Choose a gift");
  await player.screenshot("gifts");
  await player.hasStored(`{"Turn":"${turns.at(-1)}"}`);

  const second = new Player(await context.newPage(), site.url, true);
  await second.open(`#caravan=${SEED}`);
  await second.find("Close");
  await expect(second.page.getByRole("dialog", { name: "Choose a gift" })).toBeAttached();
});

test("today's run starts from the home screen, and its end can be shared", async ({ player, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.seedStorage({ settings: SETTINGS });
  await player.open();
  await player.press("I know this game", "Caravan", "Today");
  await expect(player.status).toContainText("Take four men");
  await player.press("Menu", "This game", "Resign", "Yes, resign", "See the run", "Copy to share");
  await player.screenshot("run-over");
  const shared = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(shared).toMatch(/^Alquerque’s Caravan: .+\n❌⬜{6} · Won 0 of 7\n.+\nhttp.+#caravan=\d{8}$/u);
});
