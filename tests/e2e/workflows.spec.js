// Complete workflows: a lecture, a homework assignment and a research project.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AppPage } from "./support/app-page.js";
import { generateDocuments } from "./support/corpora.js";
import { listStoredRuns } from "./support/indexed-db.js";
import { expect, test } from "./support/test.js";

const TEACHING_GUIDE = readFileSync("docs/teaching.md", "utf8");

test("the teaching guide's lecture can be given by keyboard", async ({ app, page }) => {
  const links = [...TEACHING_GUIDE.matchAll(/`#\/(.*slide=\d)`/g)].map((match) => match[1]);
  expect(links).toHaveLength(7);
  await app.openLink(links[0]);
  for (const link of links) {
    await expect.poll(() => page.url().split("#/")[1]).toBe(link);
    if (link.includes("paused")) {
      await app.waitForState("paused");
      await app.waitForStepCount(0);
      await page.keyboard.press("s");
      await app.waitForStepCount(1);
      await page.keyboard.press("r");
      await app.waitForStepCount(0);
      await app.waitForState("paused");
      await page.keyboard.press("Space");
      await expect.poll(() => app.getStepCount()).toBeGreaterThan(2);
    } else {
      await app.waitForState("done");
      const stage = page.getByTestId("conditional");
      await expect(page.getByTestId("next-stage")).toBeVisible();
      const before = await stage.textContent();
      await page.keyboard.press("s");
      await expect(stage).not.toHaveText(before);
      const measureOverflow = (element) => element.scrollWidth - element.clientWidth;
      expect(await stage.locator(".scrollable").evaluate(measureOverflow)).toBe(0);
    }
    await page.keyboard.press("n");
  }
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("present")).toBeVisible();
});

test("Page Up and Page Down change slides, and other keys keep their defaults", async ({
  app,
  page,
}) => {
  await app.openLink(TEACHING_GUIDE.match(/`#\/(.*slide=1)`/)[1]);
  await page.keyboard.press("PageDown");
  await expect.poll(() => app.getUrlSettings().slide).toBe("2");
  await page.keyboard.press("Alt+n");
  await page.keyboard.press("PageUp");
  await expect.poll(() => app.getUrlSettings().slide).toBe("1");
  // Space presses the button in focus, and doesn't play as well.
  await page.getByTestId("step").press("Space");
  await app.waitForStepCount(1);
  await app.waitForState("paused");
});

test("the teaching guide's homework gives clouds, a grid and figures", async ({ app, page }) => {
  await app.openLink(`${TEACHING_GUIDE.match(/`#\/(topics\?k=6.*?)`/)[1]}&seed=1&tune-sweeps=20`);
  await expect(page.getByText("6 topics, α = 5, β = 2, 1,000 sweeps")).toBeVisible();
  await app.chooseFiles({ "themes.txt": generateDocuments(90).join("\n") });
  await app.waitForState("done");
  expect(await app.getStepCount()).toBe(1000);
  expect(String(await app.downloadFigure("All clouds as SVG"))).toContain("Topic 6");

  await app.clickButton("Tune");
  await app.clickButton("α and β");
  await app.runTrials();
  await expect(page.getByTestId("cell")).toHaveCount(16);
  await expect(page.getByTestId("cell").and(page.locator("[aria-pressed=true]"))).toHaveCount(1);
  const rows = String(await app.downloadExport("tuning"))
    .trim()
    .split("\n");
  expect(rows).toHaveLength(1 + 16 * 2);
  expect(rows).toContainEqual(expect.stringMatching(/^6,5,2,1,20,0\.1,/));
  for (const title of ["Perplexity against α, at K = 6", "Perplexity by α and β, at K = 6"]) {
    expect(String(await app.downloadFigure(`${title} as SVG`))).toContain(title);
  }
});

test("a directory is cleaned, tuned, named and resumed after a browser restart", async ({
  playwright,
  launchOptions,
  site,
}, testInfo) => {
  const directory = testInfo.outputPath("field notes");
  const formatters = {
    txt: (text) => text,
    md: (text) => `# ${text}`,
    html: (text) => `<p>${text}</p>`,
  };
  for (const [index, text] of generateDocuments(90).entries()) {
    const [extension, formatText] = Object.entries(formatters)[index % 3];
    const subdirectory = join(directory, ["fruit", "tools", "music"][index % 3]);
    mkdirSync(subdirectory, { recursive: true });
    writeFileSync(join(subdirectory, `${index}.${extension}`), formatText(text));
  }
  const runBrowserSession = async (link, runSteps) => {
    const profileDirectory = testInfo.outputPath("profile");
    const browser = await playwright.chromium.launchPersistentContext(
      profileDirectory,
      launchOptions,
    );
    const app = new AppPage(await browser.newPage(), site);
    await app.openLink(link);
    await runSteps(app, app.page).finally(() => browser.close());
  };

  let table;
  // From about one seed in fifty, a chain at K = 3 merges two true topics.
  await runBrowserSession("topics?seed=3&sweeps=60&pace=full&tune-sweeps=40", async (app, page) => {
    await page.getByTestId("folder").setInputFiles(directory);
    await app.waitForState("done");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("field notes");
    await app.clickButton("Words");
    await app.clickButton("apple");
    await app.clickButton("Make it a stop word");
    await expect(app.corpus).toHaveAttribute("data-words", "23");

    await app.clickButton("Tune");
    await expect(page.getByTestId("word-bar")).toHaveCount(0);
    await app.clickButton("K alone");
    await app.fillSetting("tune-k", "2,3,6");
    await app.runTrials();
    await app.clickTestId("adopt");
    await app.clickButton("Topics");
    await expect(page.getByTestId("topic")).toHaveCount(3);
    await app.waitForState("done");
    const musicTopic =
      1 + (await app.getTopicWords()).findIndex((words) => words.includes("violin"));
    const getLatestSaveTime = async () =>
      Math.max(...(await listStoredRuns(page)).map((run) => run.savedAt));
    await page
      .getByTestId("topic")
      .nth(musicTopic - 1)
      .locator("h2 button")
      .click();
    // Any autosave after this input event includes the name.
    await page.evaluate(() =>
      addEventListener(
        "input",
        () => {
          window.renameTime = Date.now();
        },
        true,
      ),
    );
    await app.fillSetting("topic-name", "Music");
    const renameTime = await page.evaluate(() => window.renameTime);
    await page
      .getByTestId("passages")
      .getByRole("button", { name: /music\// })
      .first()
      .click();
    await expect(page.getByTestId("document")).toContainText("violin");
    table = String(await app.downloadExport("doc-topics"));
    expect(table.trim().split("\n")).toHaveLength(1 + 90);
    await expect.poll(getLatestSaveTime).toBeGreaterThan(renameTime);
  });

  await runBrowserSession("", async (app, page) => {
    await page.getByRole("button", { name: "Resume" }).first().click();
    await expect(page.getByTestId("topic").filter({ hasText: "Music" })).toHaveCount(1);
    expect(String(await app.downloadExport("doc-topics"))).toBe(table);
  });
});
