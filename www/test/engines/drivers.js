// Firefox and WebKit as Debian ships them, driven by WebDriver.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../../scripts/shell.mjs";

const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: onPath("firefox-esr") } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

export const NAMES = Object.keys(ENGINES);

/** A fresh browser, and a way to stop it. */
export async function launch(name) {
  const { program, capabilities } = ENGINES[name];
  const port = await findFreePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 20_000);
  const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  await driver.manage().window().setRect({ width: 1366, height: 900 });
  await driver.manage().setTimeouts({ implicit: 20_000 });
  return { driver, stop: () => driver.quit().finally(() => server.kill()) };
}
