// The system's Firefox and WebKit, which Playwright cannot drive.

import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { DOUBLE_TAP } from "../crates/blanks/static/modules/taps.js";

/** This only ends a hang, so it leaves room for a busy machine. */
const PATIENCE_MS = 90_000;

/** Each engine's driver, and what to ask it for. */
export const ENGINES = {
  firefox: {
    program: process.env.GECKODRIVER ?? "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "ui.prefersReducedMotion": 1 },
      },
    },
  },
  webkit: {
    program: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** One window of a browser, with the few things that the tests do there. */
export class Browser {
  /** @param {keyof ENGINES} engine */
  async start(engine) {
    const { program, capabilities } = ENGINES[engine];
    const port = await findFreePort();
    this.engine = engine;
    this.service = new DriverService(program, {
      port,
      args: [`--port=${port}`],
      hostname: "127.0.0.1",
    });
    this.driver = await new Builder()
      .usingServer(await this.service.start(PATIENCE_MS))
      .withCapabilities(capabilities)
      .build();
    await this.driver.manage().window().setRect({ width: 1180, height: 860 });
  }

  async stop() {
    const patience = setTimeout(PATIENCE_MS, null, { ref: false });
    await Promise.race([this.driver?.quit(), patience]);
    await this.service?.kill();
  }

  /** Opens an address. */
  go(address) {
    return this.driver.get(address);
  }

  /** Waits for a visible element that matches, and has this in its text. */
  see(selector, text = "") {
    const look = async () => {
      for (const it of await this.driver.findElements(By.css(selector))) {
        const shown = await it.getProperty("textContent");
        if (shown.includes(text) && (await it.isDisplayed())) return it;
      }
    };
    const missing = `${this.engine} never showed "${text}" in ${selector}`;
    // An element may be replaced while it is being looked at.
    return this.driver.wait(
      () => look().catch(() => {}),
      PATIENCE_MS,
      missing,
    );
  }

  /** Clicks the button or link that has this in its name, in no hurry. */
  async press(name) {
    const control = await this.see("button, a", name);
    await setTimeout(DOUBLE_TAP.ms);
    await control.click();
  }

  /** Types on the real keyboard, once the game's own is there. */
  async guess(letters) {
    await this.see(".keyboard .key");
    await this.driver.actions().sendKeys(letters).perform();
  }

  /** Saves a picture only on request, as WebKit's driver can hang on one. */
  async picture(name) {
    if (!process.env.PICTURES) return;
    const folder = `target/screenshots/${this.engine}`;
    mkdirSync(folder, { recursive: true });
    const picture = await this.driver.takeScreenshot();
    writeFileSync(`${folder}/${name}.png`, picture, "base64");
  }
}
