import { test as base, expect } from "./fixtures.js";
import { BROWSERS, WebDriverPlayer, withBrowser } from "./webdriver.js";

base.skip(process.platform !== "linux", "These browsers run under Xvfb.");

for (const [name, browser] of Object.entries(BROWSERS)) {
  // eslint-disable-next-line no-empty-pattern -- Playwright insists on a pattern here.
  const test = base.extend({ driver: ({}, use) => withBrowser(browser, use) });

  test(`in ${name} a turn is answered, a link is copied, and the game goes on after a reload with the server stopped`, async ({ driver, site }) => {
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    const player = new WebDriverPlayer(driver, site.url);
    const status = () => player.status.textContent();
    await player.open("#position=W:Wa1,b1,c1,d1,e1:Ba5,b5,c5,d5,e5");
    await player.press("a1", "a2");
    await expect.poll(status).toMatch(/^Black played/);
    const [answer] = (await status()).match(/[a-e]5-[a-e]4/);
    await player.hasStored(answer);
    await player.screenshot(name);
    await player.press("Menu", "Share or open", "Copy link");
    await expect.poll(() => player.page.locator("#warning").textContent()).toBe("Copied to the clipboard.");

    await expect.poll(() => player.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    expect(await driver.getCurrentUrl(), "no link to read the game from").not.toContain("#");
    site.stop();
    await player.reload();
    await expect.poll(status).toContain(`Black played ${answer}`);
    await player.press("e1", "e2");
    await expect.poll(status).toMatch(new RegExp(`^Black played (?!${answer})`));
  });
}
