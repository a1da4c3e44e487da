// Drives the system's Firefox and WebKit through WebDriver, because Playwright supports only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { Player, expect } from "./fixtures.js";

const FIREFOX_PREFERENCES = {
  // Firefox blocklists software rendering by default.
  "webgl.force-enabled": true,
  // Keep Firefox from reaching anything but the site. The driver turns off updates and telemetry.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export const BROWSERS = {
  Firefox: { program: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: FIREFOX_PREFERENCES } } },
  // WebKitGTK 2.50 sometimes corrupts WebAssembly while it moves it to a faster compiler, so it gets only one; see docs/web.md.
  WebKit: { program: "WebKitWebDriver", capabilities: {}, variables: { JSC_useWasmIPInt: "false", JSC_useWasmLLInt: "false", JSC_useOMGJIT: "false" } },
};

/** Runs `work` with a new browser, which has its own X display and home folder. */
export async function withBrowser({ program, capabilities, variables }, work) {
  const home = mkdtempSync(join(tmpdir(), "alquerque-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24"], { stdio: ["ignore", "pipe", "ignore"] });
  let service, driver;
  try {
    await once(screen, "spawn");
    const [display] = await once(screen.stdout, "data");
    // Without MOZ_REMOTE_SETTINGS_DEVTOOLS, Firefox ignores services.settings.server.
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: `:${parseInt(display)}`, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", ...variables };
    const port = await findFreePort("127.0.0.1");
    service = new DriverService(program, { hostname: "127.0.0.1", port, args: ["--host=127.0.0.1", `--port=${port}`], env });
    const starting = WebDriver.createSession(new Executor(new HttpClient(await service.start())), new Capabilities(capabilities));
    await starting.getSession();
    driver = starting;
    await driver.manage().setTimeouts({ script: 90_000 });
    await driver.manage().window().setRect({ x: 0, y: 0, width: 960, height: 720 });
    await work(driver);
  } finally {
    // A browser that has crashed cannot quit, and the test's own error says more.
    await driver?.quit().catch(() => {});
    await service?.kill();
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** The subset of Playwright's Page that a Player needs. */
function pageOf(driver) {
  const evaluate = (script, argument = null) => driver.executeScript(script, argument);
  return {
    evaluate,
    goto: (url) => driver.get(url),
    // In Firefox, WebDriver's refresh is a hard reload, which bypasses the service worker.
    reload: async () => driver.get(await driver.getCurrentUrl()),
    waitForTimeout: (millis) => driver.sleep(millis),
    screenshot: async ({ path }) => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await driver.takeScreenshot(), "base64");
    },
    mouse: { click: (x, y) => driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform() },
    locator: (selector) => ({
      textContent: () => evaluate((selector) => document.querySelector(selector).textContent, selector),
      getAttribute: (name) => evaluate(([selector, name]) => document.querySelector(selector).getAttribute(name), [selector, name]),
    }),
  };
}

export class WebDriverPlayer extends Player {
  constructor(driver, url) {
    super(pageOf(driver), url, false);
  }

  async ready() {
    const cover = () => this.page.evaluate(() => (document.querySelector("#cover").hidden ? "" : document.querySelector("#message").textContent));
    await expect.poll(cover).toBe("");
    await this.settled();
  }
}
