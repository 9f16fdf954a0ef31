// The page object for a stock Firefox. Playwright requires a patched build, so Puppeteer drives it.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { test as base, expect } from "./test.js";

/** Disables DNS and background requests. The site is served at a loopback IP address. */
const OFFLINE_PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "extensions.systemAddon.update.enabled": false,
};

function launchFirefox(downloadDirectory) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      ...OFFLINE_PREFERENCES,
      "browser.download.folderList": 2,
      "browser.download.dir": downloadDirectory,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

const selectTestId = (testId) => `[data-testid=${testId}]`;

/** The subset of `AppPage` that the smoke tests use. */
class FirefoxPage {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async openLink(link) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site.url}#/${link}`);
    await this.page.waitForSelector(selectTestId("run"));
  }

  waitForState(state) {
    return this.page.waitForSelector(`${selectTestId("run")}[data-state=${state}]`);
  }

  async downloadExport(kind) {
    const button = await this.page.$(selectTestId(`export-${kind}`));
    const isInMenu = !(await button?.isVisible());
    if (isInMenu) await this.page.click(selectTestId("export"));
    // Firefox renames partial downloads, so the directory doesn't indicate completion. WebDriver
    // BiDi has a completion event, which Puppeteer exposes only on its connection.
    const { connection } = this.page.browser();
    const downloadEnd = new Promise((resolve) =>
      connection.once("browsingContext.downloadEnd", resolve),
    );
    await this.page.locator(selectTestId(`export-${kind}`)).click();
    const { status, filepath } = await downloadEnd;
    expect(status).toBe("complete");
    if (isInMenu) await this.page.keyboard.press("Escape");
    return readFileSync(filepath);
  }

  async downloadState() {
    return gunzipSync(await this.downloadExport("state")).toString();
  }
}

export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright parses a fixture's dependencies from this pattern.
    async ({}, use, { project }) => {
      const downloadDirectory = join(project.outputDir, "firefox-downloads");
      mkdirSync(downloadDirectory, { recursive: true });
      const browser = await launchFirefox(downloadDirectory);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  firefoxApp: async ({ firefox, site }, use) => {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new FirefoxPage(page, site));
    await page.close();
    expect(errors).toEqual([]);
  },
});
