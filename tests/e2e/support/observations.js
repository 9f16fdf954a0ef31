// Measurements of the page. The fixture generator records them from a released build, and
// compatibility.spec.js compares the current build's with that record.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "@playwright/test";

const TABLE_EXPORTS = ["doc-topics", "top-words", "topic-words", "vocabulary", "traces"];
const TOOL_EXPORTS = [
  "mallet-input",
  "mallet-doc-topics",
  "mallet-topic-keys",
  "ldavis",
  "uci",
  "libsvm",
  "word-list",
];

/** Reads `paths`, relative to `directory`, into a map from file name to bytes. */
export function readFixtureFiles(directory, paths) {
  return Object.fromEntries(
    paths.map((path) => [basename(path), readFileSync(join(directory, path))]),
  );
}

/** Opens `link`, and passes it the `inputs` of `directory`, if there are any. */
export async function startRun(app, directory, { link, inputs }) {
  await app.openLink(link);
  if (inputs) await app.chooseFiles(readFixtureFiles(directory, inputs));
}

/** The SHA-256 of an export, in hex. The MALLET state is hashed uncompressed. */
export async function hashExport(app, kind) {
  return hash("sha256", await (kind === "state" ? app.downloadState() : app.downloadExport(kind)));
}

/** The run's status, the corpus size, and the digests of the exports in `exportKinds`. */
export async function observeRun(app, exportKinds) {
  const sha256 = {};
  for (const kind of exportKinds) sha256[kind] = await hashExport(app, kind);
  const readDataset = (element) => ({ ...element.dataset });
  const { state, steps, perplexity = null } = await app.run.evaluate(readDataset);
  const { documents, tokens, words } = await app.corpus.evaluate(readDataset);
  return {
    state,
    sweeps: Number(steps),
    perplexity,
    corpus: { documents: Number(documents), tokens: Number(tokens), words: Number(words) },
    sha256,
  };
}

/** What a saved run that has just been opened displays and exports. */
export async function observeOpenedRun(app, { hasTrials }) {
  const { page } = app;
  await app.waitForState(/paused|done/);
  const run = await observeRun(app, ["state", ...TABLE_EXPORTS, ...TOOL_EXPORTS]);
  const title = await page.getByRole("heading", { level: 1 }).textContent();
  await app.clickButton("Topics");
  await page.getByTestId("word").first().waitFor({ state: "attached" });
  const topWords = (await app.getTopicWords())
    .slice(0, 6)
    .map((words) => words.slice(0, 8).join(" "));

  await app.clickButton("Words");
  await page.getByTestId("read").waitFor();
  const importReport = await page.getByTestId("read").locator("dd").allTextContents();
  const guesses = await page
    .getByTestId("read")
    .locator("select")
    .evaluateAll((lists) => lists.map((list) => `${list.name}: ${list.selectedOptions[0].text}`));
  const skipped = await page.getByTestId("omitted").getByRole("listitem").allTextContents();

  const observation = { ...run, title, topWords, importReport, guesses, skipped };
  return hasTrials ? { ...observation, trials: await observeTrials(app) } : observation;
}

async function observeTrials(app) {
  const trials = app.page.getByTestId("trials");
  await app.updateUrlSettings({ tab: "tune", tune: "grid" });
  await app.page.getByTestId("export-tuning").waitFor();
  const gridCount = Number(await trials.getAttribute("data-finished"));
  const gridSha256 = await hashExport(app, "tuning");
  await app.updateUrlSettings({ tune: "convergence" });
  await app.page.getByTestId("agreement").waitFor();
  return { gridCount, gridSha256, chainCount: Number(await trials.getAttribute("data-finished")) };
}

/** Presses Play or Run more, and observes the run when it is done. */
export async function observeContinuedRun(app) {
  const initialSweepCount = await app.getStepCount();
  await app.clickTestId("play");
  await expect.poll(() => app.getStepCount()).toBeGreaterThan(initialSweepCount);
  await app.waitForState("done");
  return observeRun(app, ["state", ...TABLE_EXPORTS]);
}

/** Resamples the token at `position` of `document`, both from 1, and returns the uniform draw. */
export async function stepToken(app, { document, position }) {
  const { page } = app;
  await app.updateUrlSettings({ tab: "inside", inside: "step", doc: document, at: position });
  const panel = page.getByTestId("conditional");
  await expect(panel).toHaveAttribute("data-stage", "live");
  for (const stage of ["remove", "weigh", "draw", "add"]) {
    await app.clickTestId("next-stage");
    await expect(panel).toHaveAttribute("data-stage", stage);
  }
  return panel.locator("div[data-value]").getAttribute("data-value");
}

/** Opens a link case of the manifest, and performs its action. */
export async function openLinkCase(app, directory, { link, inputs, initialLink, action }) {
  await startRun(app, directory, { link: initialLink ?? link, inputs });
  await app.waitForState(/done|paused|failed/);
  if (initialLink) await app.navigateToLink(link);
  if (action === "run-trials") await app.runTrials();
  if (action === "next-slide") await app.page.keyboard.press("n");
}

/**
 * Evaluates a probe, which is one of:
 * - `{ export }`: the SHA-256 of that export;
 * - `{ figure }`: the text elements of that SVG figure;
 * - `{ urlKey }`: the value of that key in the URL;
 * - `{ selector, attribute }`: that attribute, or else the value or text, of each matching element.
 *
 * With `pattern`, only the matches of that regular expression are returned.
 */
export async function evaluateProbe(app, probe) {
  if (probe.export) return hashExport(app, probe.export);
  if (probe.urlKey) return app.getUrlSettings()[probe.urlKey] ?? null;
  const values = await (probe.figure ? readFigureTexts(app, probe) : readElements(app, probe));
  const pattern = probe.pattern && new RegExp(probe.pattern, "gu");
  return (pattern ? values.flatMap((value) => value.match(pattern) ?? []) : values).join(" | ");
}

async function readFigureTexts(app, { figure }) {
  const svg = String(await app.downloadFigure(`${figure} as SVG`));
  return [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1].trim());
}

function readElements(app, { selector, attribute }) {
  const readValues = (elements, attribute) =>
    elements.map((element) => {
      if (attribute) return element.getAttribute(attribute);
      return element.matches("input, select") ? element.value : element.textContent.trim();
    });
  return app.page.locator(selector).evaluateAll(readValues, attribute);
}
