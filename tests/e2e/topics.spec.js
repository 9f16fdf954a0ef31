import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { generateDocuments, TOPIC_WORDS } from "./support/corpora.js";
import { SITE_DIRECTORY } from "./support/server.js";
import { expect, test } from "./support/test.js";

const SHORT_RUN_LINK = "topics?k=3&seed=1&sweeps=60&pace=full";
const MAX_FIRST_VISIT_BYTES = 1_500_000;

async function expectTrueTopics(app) {
  await app.waitForState("done");
  const actualTopics = (await app.getTopicWords()).map((words) => words.slice(0, 8).sort().join());
  expect(actualTopics.sort()).toEqual(TOPIC_WORDS.map((words) => words.toSorted().join()).sort());
}

// The service worker caches the site after a delay, so its requests don't count as a first visit's.
test.use({ serviceWorkers: "block" });

test("one click loads the sonnets, in under 1.5 MB, and they fit 1280×720", async ({
  app,
  page,
  site,
}) => {
  await app.openLink("");
  await app.waitForState("empty");
  await page.getByRole("link", { name: /sonnets/ }).click();
  await expect.poll(() => app.getStepCount()).toBeGreaterThan(30);
  await expect(app.corpus).toHaveAttribute("data-documents", "154");
  expect(app.getUrlSettings().seed).toMatch(/^\d+$/);

  const topics = await app.getTopicWords();
  expect(topics).toHaveLength(6);
  expect(topics.flat()).toContain("love");
  const state = await app.downloadState();
  expect(state).toContain("#alpha : 0.1 0.1 0.1 0.1 0.1 0.1 \n#beta : 0.1\n");
  expect(state).not.toMatch(/ (thou|doth|the) /);
  const size = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(size).toEqual([1280, 720]);

  const files = new Set(site.requests.map((path) => (path === "/" ? "index.html" : path)));
  const byteCount = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(SITE_DIRECTORY, file))).length,
    0,
  );
  console.log(`A first visit transfers ${byteCount} bytes gzipped.`);
  expect(byteCount).toBeLessThan(MAX_FIRST_VISIT_BYTES);
});

for (const [name, files] of Object.entries({
  "a document on each line": { "a.txt": generateDocuments(60).join("\n") },
  "a document in each paragraph": {
    "a.txt": generateDocuments(60)
      .map((text) => text.replace(/(.{40}\S*) /g, "$1\r\n"))
      .join("\r\n\r\n"),
  },
  "a document in each file": Object.fromEntries(
    generateDocuments(60).map((text, index) => [`${index}.txt`, text]),
  ),
})) {
  test(`the true topics are recovered with ${name}`, async ({ app }) => {
    await app.openLink(SHORT_RUN_LINK);
    await app.chooseFiles(files);
    await expectTrueTopics(app);
    await expect(app.corpus).toHaveAttribute("data-documents", "60");
    await expect(app.corpus).toHaveAttribute("data-tokens", "1800");
    await expect(app.corpus).toHaveAttribute("data-words", "24");
  });
}

test("a dropped file and pasted text are modelled", async ({ app, page }) => {
  await app.openLink(SHORT_RUN_LINK);
  await app.dropFiles({ "dropped.txt": generateDocuments(30).join("\n") });
  await expectTrueTopics(app);

  await app.clickTestId("open");
  await page.getByText("or paste text").click();
  await page.getByLabel("Text to model").fill(generateDocuments(45).join("\n"));
  await page.getByRole("button", { name: "Find its topics" }).click();
  await expect(app.corpus).toHaveAttribute("data-documents", "45");
  await expectTrueTopics(app);
});

test("a file dropped on a lesson is modelled", async ({ app }) => {
  await app.openLink("sample/gibbs");
  await app.dropFiles({ "dropped.txt": generateDocuments(60).join("\n") });
  await expect(app.corpus).toHaveAttribute("data-documents", "60");
  await expect.poll(() => app.getStepCount()).toBeGreaterThan(2);
});

test("markup in a file name is displayed as text", async ({ app, page }) => {
  const name = "<img src=x>.txt";
  await app.openLink(SHORT_RUN_LINK);
  await app.chooseFiles({ [name]: generateDocuments(30).join("\n") });
  await app.waitForState("done");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("#crashed:not(:empty), img")).toHaveCount(0);
});

test("the browser's Back button restores the previous link's run", async ({ app, page }) => {
  const link = "topics?example=sonnets&k=7&seed=9&sweeps=20&pace=full";
  await app.openLink(link);
  await app.waitForState("done");
  const expectedState = await app.downloadState();
  await app.navigateToLink("topics?example=bars&k=4&seed=1&sweeps=5&pace=full");
  await expect(page.getByTestId("topic")).toHaveCount(4);
  await page.goBack();
  await expect(page.getByTestId("topic")).toHaveCount(7);
  await app.waitForState("done");
  expect(await app.downloadState()).toBe(expectedState);
});

test("the same seed gives the same state at every pace, paused or not", async ({ app, page }) => {
  const link = "topics?example=sonnets&sweeps=40&seed=5";
  const collectResult = async () => {
    await app.waitForState("done");
    return [await app.downloadState(), await app.getTopicWords()];
  };
  await app.openLink(`${link}&pace=full`);
  const expected = await collectResult();
  for (const pace of ["frame", "100"]) {
    await app.openLink(`${link}&pace=${pace}`);
    expect(await collectResult()).toEqual(expected);
  }

  await app.openLink(`${link}&pace=15&paused=1`);
  await app.waitForState("paused");
  await app.clickTestId("step");
  await app.clickTestId("step");
  await app.waitForStepCount(2);
  await app.clickTestId("play");
  await expect.poll(() => app.getStepCount()).toBeGreaterThan(3);
  await page.locator("select[name=pace]").selectOption("full");
  expect(await collectResult()).toEqual(expected);

  await app.openLink(link.replace("seed=5", "seed=6&pace=full"));
  expect((await collectResult())[0]).not.toEqual(expected[0]);
});

test("restart repeats a run, and run more continues it", async ({ app }) => {
  await app.openLink("topics?example=sonnets&seed=2&pace=full&sweeps=40");
  await app.waitForState("done");
  const uninterruptedState = await app.downloadState();
  await app.openLink("topics?example=sonnets&seed=2&pace=full&sweeps=20");
  await app.waitForState("done");
  await app.clickTestId("play");
  await app.waitForStepCount(40);
  expect(app.getUrlSettings().sweeps).toBe("40");
  expect(await app.downloadState()).toBe(uninterruptedState);

  await app.navigateToLink("topics?example=sonnets&seed=2&pace=1&sweeps=40");
  await app.clickTestId("restart");
  await expect.poll(() => app.getStepCount()).toBeLessThan(40);
  await app.navigateToLink("topics?example=sonnets&seed=2&pace=full&sweeps=40");
  await app.waitForState("done");
  expect(await app.downloadState()).toBe(uninterruptedState);
});

test("the controls update the URL and the run", async ({ app, page }) => {
  await app.openLink("topics?example=sonnets&seed=1&sweeps=5&unknown=1");
  await app.waitForState("done");
  await app.fillSetting("k", 4);
  await expect(page.getByTestId("topic")).toHaveCount(4);
  await app.clickTestId("settings");
  await page.getByRole("button", { name: /50\/K/ }).click();
  await page.locator("select[name=start]").selectOption("sequential");
  await page.keyboard.press("Escape");
  expect(app.getUrlSettings()).toMatchObject({
    k: "4",
    alpha: "50/K",
    beta: "0.01",
    start: "sequential",
  });
  await app.waitForState("done");
  expect(await app.downloadState()).toContain("#alpha : 12.5 12.5 12.5 12.5 \n#beta : 0.01\n");

  const clouds = await app.getTopicWords();
  await page.getByRole("button", { name: "Bars", exact: true }).click();
  await expect.poll(() => app.getTopicWords()).toEqual(clouds.map((words) => words.slice(0, 10)));
});

test("1,000 topics are paginated", async ({ app, page }) => {
  await app.openLink("topics?example=sonnets&seed=1&k=1000&sweeps=3&pace=full");
  await app.waitForState("done");
  await expect(page.getByTestId("topic")).toHaveCount(30);
  await page.locator("select[name=page]").selectOption("34");
  await expect(page.getByTestId("topic")).toHaveCount(10);
  await expect(page.getByTestId("topic").last()).toContainText("1000");
});

test.describe("on a high-density screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("charts render at device resolution", async ({ app, page }) => {
    await app.openLink("topics?example=sonnets&seed=1&sweeps=20&pace=full");
    await app.waitForState("done");
    const isFullResolution = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const hasDeviceWidth = Math.abs(canvas.width - 2 * canvas.clientWidth) <= 2;
      return hasDeviceWidth && new Set(new Uint32Array(data.buffer)).size > 20;
    };
    for (const name of [/Log-likelihood/, /largest of 6 topics/]) {
      await expect
        .poll(() => page.getByRole("img", { name }).evaluate(isFullResolution))
        .toBe(true);
    }
  });
});
