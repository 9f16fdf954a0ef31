// The Inside a sweep tab, and the generated examples.

import { expect, test } from "./support/test.js";

const SONNETS_LINK = "topics?example=sonnets&seed=1&sweeps=5&pace=full&tab=inside";

/** Parses the tokens of the MALLET state. */
async function downloadTokens(app) {
  const lines = (await app.downloadState()).trim().split("\n").slice(3);
  return lines
    .map((line) => line.split(" "))
    .map(([document, , , , word, topic]) => ({
      document: Number(document),
      word,
      topic: Number(topic),
    }));
}

const countTokens = (tokens, predicate) => tokens.filter(predicate).length;
const readDataValues = (locator) =>
  locator.evaluateAll((elements) => elements.map((element) => Number(element.dataset.value)));

test("a clicked token is resampled from the chain's full conditional", async ({ app, page }) => {
  await app.openLink(`${SONNETS_LINK}&doc=18`);
  await app.waitForState("done");
  const before = await downloadTokens(app);
  const words = page.locator(".token-text [data-topic]");
  const index = before.findIndex((token) => token.document === 17) + 1;
  await words.nth(1).click();
  const panel = page.getByTestId("conditional");
  await expect(panel).toHaveAttribute("data-stage", "add");

  const otherTokens = before.toSpliced(index, 1);
  const vocabularySize = new Set(before.map((token) => token.word)).size;
  const expected = [0, 1, 2, 3, 4, 5].map((topic) => {
    const topicTokens = otherTokens.filter((token) => token.topic === topic);
    const document = countTokens(topicTokens, (token) => token.document === 17) + 0.1;
    const word =
      (countTokens(topicTokens, (token) => token.word === before[index].word) + 0.1) /
      (topicTokens.length + 0.1 * vocabularySize);
    return [document, word, document * word];
  });
  expect(await readDataValues(panel.locator("td [data-value]"))).toEqual(
    expected.flat().map((value) => expect.closeTo(value, 12)),
  );

  const [uniform] = await readDataValues(panel.locator(".draw-marker"));
  const sumWeightsThrough = (topic) =>
    expected.slice(0, topic + 1).reduce((sum, row) => sum + row[2], 0);
  const drawn = expected.findIndex(
    (_, topic) => sumWeightsThrough(topic) > uniform * sumWeightsThrough(5),
  );
  await expect(words.nth(1)).toHaveAttribute("data-topic", String(drawn + 1));
  expect(await downloadTokens(app)).toEqual(before.with(index, { ...before[index], topic: drawn }));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
});

test("stepping by keyboard goes through the stages and pauses a running chain", async ({
  app,
  page,
}) => {
  await app.openLink("topics?example=sonnets&seed=1&pace=4&tab=inside&k=40");
  const panel = page.getByTestId("conditional");
  await expect(panel).toHaveAttribute("data-stage", "live");
  await expect(panel).toContainText("31 lighter topics");
  const current = page.locator(".token-text .current");
  const first = await current.getAttribute("data-position");
  await page.getByRole("group", { name: "The document." }).press("ArrowRight");
  await expect(current).not.toHaveAttribute("data-position", first);
  for (const stage of ["remove", "weigh", "draw", "add", "remove"]) {
    await page.getByTestId("next-stage").press("Enter");
    await expect(panel).toHaveAttribute("data-stage", stage);
  }
  await app.waitForState("paused");
  await app.clickTestId("play");
  await expect(panel).toHaveAttribute("data-stage", "live");
});

test("the tables hold the chain's counts, with or without the priors", async ({ app, page }) => {
  await app.openLink(`${SONNETS_LINK}&inside=tables`);
  await app.waitForState("done");
  const state = await downloadTokens(app);
  const computeRow = (document, alpha) =>
    [0, 1, 2, 3, 4, 5].map((topic) =>
      String(
        countTokens(state, (token) => token.document === document && token.topic === topic) + alpha,
      ),
    );
  const firstRow = page
    .getByRole("group", { name: "Counts by document and topic" })
    .locator("tbody tr")
    .first()
    .locator("td");
  await expect(firstRow).toHaveText(computeRow(0, 0));
  await page.getByRole("button", { name: "Documents: next" }).click();
  await page.getByLabel("Add the priors").check();
  await expect(firstRow).toHaveText(computeRow(5, 0.1));
  await expect(page.getByRole("columnheader", { name: "BSUM" })).toBeVisible();
});

test("an exported table truncates a long word with an ellipsis", async ({ app }) => {
  await app.openLink("topics?seed=1&sweeps=1&k=2&clean=off&split=lines&tab=inside&inside=tables");
  await app.chooseFiles({ "long.txt": `ox ${"m".repeat(60)} yak ${"ש".repeat(60)}\n`.repeat(4) });
  await app.waitForState("done");
  const figure = String(await app.downloadFigure("Each token’s topic as SVG"));
  expect(figure).toMatch(/>ox<.*>m{2,40}…<.*>yak<.*>ש+</);
});

test("the plate diagram and derivation render, and dragging sets the simplex's alpha", async ({
  app,
  page,
}) => {
  await app.openLink(`${SONNETS_LINK}&inside=model`);
  await expect(page.getByRole("img", { name: "Plate diagram" })).toBeVisible();
  await expect(page.locator(".derivation-result math mfrac")).toBeVisible();
  await page.getByRole("button", { name: "The prior" }).click();
  await page.getByRole("button", { name: "Even", exact: true }).click();
  await expect(
    page.getByRole("heading", { name: "600 documents from Dirichlet(10, 10, 10)" }),
  ).toBeVisible();
  const box = await page.locator(".simplex-plot canvas").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 0.6 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 0.25 * box.height);
  await page.mouse.up();
  const readAlpha = () => app.getUrlSettings().simplex.split(",").map(Number);
  await expect.poll(() => readAlpha()[0]).toBeGreaterThan(20);
  expect(readAlpha().reduce((sum, value) => sum + value)).toBeCloseTo(30, 1);
});

test("the bars example renders as images and recovers the true topics", async ({ app, page }) => {
  await app.openLink("topics?example=bars&seed=1&pace=full");
  await app.waitForState("done");
  await expect(app.corpus).toHaveAttribute("data-tokens", "50000");
  await expect(page.locator(".topic .pixel-grid")).toHaveCount(10);
  const coordinates = [1, 2, 3, 4, 5];
  const expectedBars = coordinates.flatMap((a) => [
    coordinates.map((b) => `r${a}c${b}`),
    coordinates.map((b) => `r${b}c${a}`),
  ]);
  const actualBars = (await app.getTopicWords()).map((words) => words.slice(0, 5).sort());
  expect(actualBars.sort()).toEqual(expectedBars.sort());
  await page.getByRole("button", { name: "Inside a sweep" }).click();
  await page.getByRole("button", { name: "Known truth" }).click();
  await expect(page.getByTestId("recovered")).toHaveText("10 of 10 recovered");
});

test("a generated corpus follows its true-* settings", async ({ app, page }) => {
  await app.openLink(
    "topics?example=generated&seed=1&pace=full&tab=inside&inside=truth&k=3&true-k=3",
  );
  await expect(page.getByTestId("recovered")).toHaveText("3 of 3 recovered");
  await app.fillSetting("true-documents", 100);
  await expect(app.corpus).toHaveAttribute("data-tokens", "6000");
  await app.fillSetting("true-k", 5);
  await expect(page.getByText("No match")).toHaveCount(2);
});
