// Held-out perplexity, the grid, convergence, learned priors and new text.

import { createRandomInteger, generateDocuments, TOPIC_WORDS } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const DOCUMENTS = generateDocuments(90);
const BASE_LINK = "topics?k=3&seed=1&pace=full&split=lines&clean=off";
const GRID_SETTINGS = "tab=tune&tune-k=2,3,6&tune-alpha=0.1,1&tune-beta=0.05&tune-sweeps=60";

async function runModel(app, settings, documents = DOCUMENTS) {
  await app.openLink(`${BASE_LINK}&${settings}`);
  await app.chooseFiles({ "themes.txt": documents.join("\n") });
  await app.waitForState("done");
}

const waitForFinishedTrials = (app, count) =>
  expect(app.page.getByTestId("trials")).toHaveAttribute("data-finished", String(count));

/** The prior and the tokens of a MALLET state. */
function parseState(state) {
  const [, alpha, beta, ...rows] = state.trim().split("\n");
  const parseNumbers = (line) => line.split(":")[1].trim().split(" ").map(Number);
  const tokens = rows.map((row) => row.split(" "));
  return {
    alpha: parseNumbers(alpha),
    beta: parseNumbers(beta)[0],
    tokens: tokens.map(([document, , , , word, topic]) => ({ document, word, topic: +topic })),
  };
}

test("held-out perplexity matches its expected value, and is the same at every pace", async ({
  app,
}) => {
  const results = [];
  for (const pace of ["full", "frame"]) {
    await runModel(app, `holdout=0.1&sweeps=47&pace=${pace}`);
    results.push([await app.run.getAttribute("data-perplexity"), await app.downloadState()]);
  }
  expect(results[1]).toEqual(results[0]);
  // Each true topic is uniform over eight words.
  expect(Math.abs(results[0][0] / 8 - 1)).toBeLessThan(0.05);
  expect(new Set(parseState(results[0][1]).tokens.map((token) => token.document)).size).toBe(81);
  await expect(app.page.getByTestId("test-set")).toContainText("9 documents; 0 unseen tokens");
});

test("six topics and the perplexity trace fit the screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.openLink("topics?example=sonnets&seed=1&pace=full&sweeps=50&holdout=0.1");
  await app.waitForState("done");
  await expect(page.getByTestId("perplexity")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  const charts = page.getByRole("complementary", { name: "Convergence" });
  expect(await charts.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
  expect(String(await app.downloadFigure("Topic sizes as SVG"))).toContain("Share");
});

test("grid search finds K with any worker count, and a cell's settings can be applied", async ({
  app,
  page,
}) => {
  const files = [];
  for (const workers of [1, 2]) {
    await runModel(app, `k=2&sweeps=60&holdout=0.1&workers=${workers}&${GRID_SETTINGS}`);
    await app.runTrials();
    files.push(String(await app.downloadExport("tuning")));
  }
  expect(files[1]).toEqual(files[0]);
  await expect(page.getByTestId("suggestion")).toContainText("K = 3, α = 0.1, β = 0.05");

  await app.clickTestId("adopt");
  const rows = files[0].trim().split("\n");
  expect(rows).toHaveLength(1 + 12);
  const row = rows.find((row) => row.startsWith("3,0.1,0.05,1,")).split(",");
  await expect(app.run).toHaveAttribute("data-perplexity", row[7]);
  await waitForFinishedTrials(app, 12);

  await page.getByTestId("cell").last().press("Enter");
  await expect.poll(() => app.getUrlSettings()).toMatchObject({ k: "3", alpha: "1", learn: "off" });
});

test("trial results persist across tabs and Stop, and are keyed by their settings", async ({
  app,
  page,
}) => {
  const link = `${BASE_LINK}&sweeps=5&${GRID_SETTINGS}`;
  await runModel(app, `sweeps=5&${GRID_SETTINGS}`);
  await app.runTrials();
  await app.navigateToLink(`${link}&tune-sweeps=1000000`);
  await waitForFinishedTrials(app, 0);
  await expect(page.getByTestId("cell")).toHaveCount(0);
  await app.clickTestId("run-trials");

  await app.navigateToLink(`${link}&tab=topics`);
  await expect(page.getByTestId("topic")).toHaveCount(3);
  await app.navigateToLink(link);
  await waitForFinishedTrials(app, 12);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => page.workers().length).toBe(1);
  await waitForFinishedTrials(app, 12);

  await app.navigateToLink(`${link}&seed=2`);
  await waitForFinishedTrials(app, 0);
  await app.navigateToLink(`${link}&tune-k=2,3,4,6`);
  await expect(page.getByTestId("run-trials")).toHaveText("Run the rest");
  await app.runTrials();
  await waitForFinishedTrials(app, 16);
});

test("a run stops at a plateau, and its topics recur in other chains", async ({ app, page }) => {
  // With smaller priors, a chain can remain in a mode that merges two true topics.
  await runModel(app, "alpha=0.5&beta=2&converge=on&sweeps=800&tab=tune&tune=convergence&chains=3");
  const sweeps = await app.getStepCount();
  expect(sweeps).toBeGreaterThanOrEqual(100);
  expect(sweeps).toBeLessThan(800);
  await expect(page.getByTestId("verdict")).toContainText("Perhaps");
  await app.runTrials();
  await expect(page.getByTestId("agreement")).toContainText("every chain: 3 of 3");
  await app.clickTestId("play");
  await app.waitForStepCount(2 * sweeps);
});

test("priors are fixed unless learning is enabled", async ({ app, page }) => {
  const priors = {};
  for (const learn of ["", "&learn=on", "&learn=mh"]) {
    await runModel(app, `alpha=1&beta=0.5&sweeps=150&tab=tune&tune=priors${learn}`);
    priors[learn] = parseState(await app.downloadState());
  }
  expect(priors[""]).toMatchObject({ alpha: [1, 1, 1], beta: 0.5 });
  // Every document has one true topic, so α should be small.
  for (const alpha of [...priors["&learn=on"].alpha, ...priors["&learn=mh"].alpha]) {
    expect(alpha).toBeGreaterThan(1e-5);
    expect(alpha).toBeLessThan(0.1);
  }
  expect(priors["&learn=on"].beta).toBeLessThan(0.5);
  expect(priors["&learn=mh"].beta).toBe(0.5);
  await expect(page.getByTestId("acceptance")).toHaveText(/^\d\d%$/);
});

test("coherence agrees with NPMI computed from the state", async ({ app, page }) => {
  const drawInteger = createRandomInteger(3);
  const shortDocuments = DOCUMENTS.map((text) => text.split(" ").slice(0, 3 + drawInteger(8)));
  await runModel(
    app,
    "sweeps=100&beta=0.001&tab=tune&tune=quality",
    shortDocuments.map((words) => words.join(" ")),
  );
  const { tokens } = parseState(await app.downloadState());
  const computeDocumentFraction = (...words) =>
    shortDocuments.filter((document) => words.every((word) => document.includes(word))).length / 90;
  const computeNpmi = (a, b) =>
    Math.log(computeDocumentFraction(a) * computeDocumentFraction(b)) /
      Math.log(computeDocumentFraction(a, b)) -
    1;
  for (const topic of [0, 1, 2]) {
    const words = [
      ...new Set(tokens.filter((token) => token.topic === topic).map((token) => token.word)),
    ];
    expect(words.length).toBeLessThanOrEqual(10);
    const scores = words.flatMap((a, index) => words.slice(0, index).map((b) => computeNpmi(a, b)));
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    await expect(page.getByTestId("coherence").nth(topic)).toHaveText(mean.toFixed(3));
  }
});

test("typed or dropped new text is scored without changing the model", async ({ app, page }) => {
  await runModel(app, "sweeps=100&tab=tune&tune=new-text");
  const before = await app.downloadState();
  const [fruit, tools] = TOPIC_WORDS;
  await page.getByTestId("new-text").fill(`${fruit.slice(0, 6).join(" ")} <b>x</b> drill lathe`);
  const percentages = page.getByTestId("new-text-topics").locator("strong");
  await expect(percentages).toHaveText(["73%", "25%"]);
  await expect(page.locator(".token-text [data-topic]")).toHaveCount(8);
  await expect(page.locator(".token-text")).toContainText("<b>x</b>");

  await app.dropFiles({ "new.txt": tools.join(" ") }, "main");
  await expect(percentages).toHaveText(["98%"]);
  expect(await app.downloadState()).toEqual(before);
});

test("an invalid list setting is reported by name", async ({ app }) => {
  await app.openLink("topics?example=sonnets&tune-alpha=0.1,lots");
  await expect(app.alert).toContainText("tune-alpha");
});
