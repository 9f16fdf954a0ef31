// The page object for Gibbs Lab in Chromium.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";

/** Chromium drops a frame's downloads beyond ten a second. */
const MIN_DOWNLOAD_INTERVAL_MS = 120;

export class AppPage {
  #lastDownloadTime = 0;

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.run = page.getByTestId("run");
    this.corpus = page.getByTestId("corpus");
    this.alert = page.getByRole("alert");
  }

  /** Loads a new document at `link`, the URL after `#/`, such as `topics?k=3`. */
  async openLink(link) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site.url}#/${link}`);
    await this.run.waitFor({ state: "attached" });
  }

  /** Changes the URL fragment to `link` without a reload. */
  navigateToLink(link) {
    return this.page.evaluate((link) => location.assign(`#/${link}`), link);
  }

  /** Sets the given keys of the current topics link without a reload. */
  updateUrlSettings(settings) {
    const query = new URLSearchParams({ ...this.getUrlSettings(), ...settings });
    return this.navigateToLink(`topics?${String(query).replaceAll("+", "%20")}`);
  }

  getUrlSettings() {
    return Object.fromEntries(new URLSearchParams(this.page.url().split("?")[1]));
  }

  /** Passes `files`, a map from name to text or bytes, to the file input. */
  chooseFiles(files) {
    const payloads = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    return this.page.getByTestId("files").setInputFiles(payloads);
  }

  /** Drops `files`, a map from name to text or bytes, on the element at `selector`. */
  dropFiles(files, selector = "body") {
    return dispatchDrop(this.page, files, selector);
  }

  waitForState(state) {
    return expect(this.run).toHaveAttribute("data-state", state);
  }

  waitForStepCount(stepCount) {
    return expect(this.run).toHaveAttribute("data-steps", String(stepCount));
  }

  /** The number of sweeps or draws completed. */
  async getStepCount() {
    return Number(await this.run.getAttribute("data-steps"));
  }

  clickTestId(testId) {
    return this.page.getByTestId(testId).click();
  }

  /** Clicks the button whose accessible name is exactly `name`. */
  clickButton(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Submits `value` in the first visible input called `name`. */
  async fillSetting(name, value) {
    const field = this.page.locator(`input[name=${name}]:visible`).first();
    await field.fill(String(value));
    await field.press("Enter");
  }

  /** Renames the topic with the 1-based `topicNumber`, and returns to the Topics tab. */
  async renameTopic(topicNumber, name) {
    const card = this.page.getByTestId("topic").nth(topicNumber - 1);
    await card.locator("h2 button").click();
    await this.fillSetting("topic-name", name);
    await this.clickButton("Topics");
    await expect(card).toContainText(name);
  }

  /** Each displayed topic's words, in descending order of weight. */
  getTopicWords() {
    return this.page
      .getByTestId("topic")
      .evaluateAll((topics) =>
        topics.map((topic) =>
          [...topic.querySelectorAll("[data-testid=word]")].map((word) => word.textContent),
        ),
      );
  }

  /** Runs the Tune tab's grid search or chains to completion. */
  async runTrials() {
    await this.clickTestId("run-trials");
    await expect(this.page.getByTestId("trials")).toHaveAttribute("data-state", "done");
  }

  /** The bytes downloaded by the button with the test id `export-${kind}`. */
  async downloadExport(kind) {
    const button = this.page.getByTestId(`export-${kind}`);
    return (await button.isVisible())
      ? this.#clickDownload(button)
      : this.#downloadFromMenu(button);
  }

  /** The bytes of the figure whose button is called `name`, such as "Topic sizes as SVG". */
  downloadFigure(name) {
    return this.#downloadFromMenu(this.page.getByRole("button", { name }));
  }

  /** The uncompressed text of the MALLET state. */
  async downloadState() {
    return gunzipSync(await this.downloadExport("state")).toString();
  }

  async #downloadFromMenu(button) {
    await this.clickTestId("export");
    const bytes = await this.#clickDownload(button);
    await this.page.keyboard.press("Escape");
    return bytes;
  }

  async #clickDownload(button) {
    await sleep(Math.max(0, this.#lastDownloadTime + MIN_DOWNLOAD_INTERVAL_MS - Date.now()));
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    this.#lastDownloadTime = Date.now();
    return readFileSync(await download.path());
  }
}

/** Dispatches a `drop` event with `files` at `selector`. `page` is Playwright's or Puppeteer's. */
export function dispatchDrop(page, files, selector) {
  const encodedFiles = Object.entries(files).map(([name, content]) => ({
    name,
    base64: Buffer.from(content).toString("base64"),
  }));
  const dispatchEvent = ({ encodedFiles, selector }) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of encodedFiles) {
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
    }
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(selector).dispatchEvent(event);
  };
  return page.evaluate(dispatchEvent, { encodedFiles, selector });
}
