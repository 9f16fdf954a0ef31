// Seeded topics, Labeled LDA and the uncollapsed sampler, through the page.

import { generateDocuments, TOPIC_WORDS } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const COMMON_SETTINGS = "pace=full&seed=1&alpha=0.1&beta=0.1&clean=off";
const TEXT_FILES = { "themes.txt": generateDocuments(60).join("\n") };
const LABELS = ["Fruit", "Tools", "Music"];

/** The last three documents have no label, and the first has two. */
function generateLabeledTable() {
  const getLabel = (index) => (index >= 57 ? "" : index === 0 ? "fruit; Music" : LABELS[index % 3]);
  const rows = generateDocuments(60).map((text, index) => `${getLabel(index)},${text}`);
  return { "themes.csv": ["tags,text", ...rows].join("\n") };
}

async function runModel(app, settings, files) {
  await app.openLink(`topics?${COMMON_SETTINGS}&${settings}`);
  await app.chooseFiles(files);
  await app.waitForState("done");
}

const parseTokenLines = (state) => state.split("\n").slice(3);

test("seed words determine their topics, and missing ones are reported", async ({ app, page }) => {
  const seeds = "seed-words=violin,kazoo;apple&seed-names=Music;Fruit";
  await runModel(app, `split=lines&k=3&sweeps=40&model=seeded&${seeds}`, TEXT_FILES);
  const topWords = (await app.getTopicWords()).map((words) => words.slice(0, 8).sort());
  expect(topWords).toEqual([2, 0, 1].map((index) => TOPIC_WORDS[index].toSorted()));
  await expect(page.getByTestId("topic").first()).toContainText("Music");
  await expect(app.alert).toContainText("“kazoo” (not in the text)");
  await app.clickTestId("export");
  await expect(page.getByTestId("export-state")).toContainText("can’t hold the seed words");
});

test("pinning a word keeps the chain, and typing seed words restarts it", async ({ app, page }) => {
  await runModel(app, "split=lines&k=3&sweeps=40&view=bars", TEXT_FILES);
  const before = await app.downloadState();
  const word = (await app.getTopicWords())[0][0];
  await page.getByTestId("word").first().click();
  await page.getByTestId("pin-to").selectOption({ value: "2" });
  await expect(page.getByTestId("model")).toContainText(word);
  expect(app.getUrlSettings()).toMatchObject({ model: "seeded", "seed-words": `;;${word}` });
  await expect.poll(async () => (await app.getTopicWords())[2]).toContain(word);
  expect(await app.downloadState()).toBe(before);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByTestId("model")).toBeHidden();
  expect(await app.downloadState()).toBe(before);

  await app.clickTestId("settings");
  await page.getByRole("button", { name: "Seeded LDA" }).click();
  await app.fillSetting(
    "seed-words",
    `;;${word}, ${TOPIC_WORDS.find((words) => words.includes(word))[7]}`,
  );
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await app.getTopicWords())[0]).not.toContain(word);
});

test("labelled documents use only their labels' topics, and unlabelled ones are scored", async ({
  app,
  page,
}) => {
  await runModel(app, "sweeps=40&model=labeled&background=1", generateLabeledTable());
  const titles = page.getByTestId("topic").locator("h2");
  await expect(titles).toHaveText([/fruit/, /Music/, /Tools/, /Background 1/]);
  const rows = (await app.downloadExport("doc-topics")).toString().trim().split(/\r?\n/).slice(1);
  const mixtures = rows.map((row) => row.split(",").slice(-4).map(Number));
  expect(mixtures.slice(0, 3).map((row) => row.map((weight) => +(weight > 0)).join(""))).toEqual([
    "1101",
    "0011",
    "0101",
  ]);
  const findTopLabel = (row) => row.indexOf(Math.max(...row.slice(0, 3)));
  expect(mixtures.slice(57).map(findTopLabel)).toEqual([0, 2, 1]);

  await app.navigateToLink(`topics?${COMMON_SETTINGS}&sweeps=40&model=labeled&holdout=0.3`);
  await expect(page.getByTestId("accuracy")).toContainText("100.0%");
  await app.navigateToLink(`topics?${COMMON_SETTINGS}&sweeps=40&model=labeled&label-column=genre`);
  await expect(app.alert).toContainText("no column “genre”");
});

test("the label column is chosen from a list", async ({ app, page }) => {
  const formatRow = (text, index) => `${LABELS[index % 3]},${index % 2 ? "odd" : "even"},${text}`;
  const rows = ["tags,Parity,text", ...generateDocuments(60).map(formatRow)];
  await runModel(app, "sweeps=5&model=labeled", { "themes.csv": rows.join("\n") });
  await app.clickButton("Settings");
  const list = page.locator("select[name=label-column]");
  const titles = page.getByTestId("topic").locator("h2");
  await expect(list.locator("option")).toHaveText(["Guess", "tags", "Parity"]);
  await list.selectOption("Parity");
  await expect(titles).toHaveText([/even/, /odd/]);
  await list.selectOption({ label: "Guess" });
  await expect(titles).toHaveText([/Fruit/, /Music/, /Tools/]);
});

test("the uncollapsed trace is plotted with the collapsed baseline", async ({ app, page }) => {
  await runModel(app, "split=lines&k=3&sweeps=30", TEXT_FILES);
  const collapsed = (await page.getByTestId("log-likelihood").textContent()).trim();
  await runModel(app, "split=lines&k=3&sweeps=30&model=uncollapsed", TEXT_FILES);
  await expect(page.getByRole("img", { name: `Collapsed, it was ${collapsed}` })).toBeVisible();
  await page.getByRole("button", { name: "Inside a sweep" }).click();
  await expect(page.getByTestId("conditional")).toContainText("Dirichlet");
});

for (const model of [
  "seeded&seed-words=oboe;plum&learn=on&burn-in=0",
  "labeled&background=2",
  "uncollapsed",
]) {
  test(`a saved run continues exactly: ${model}`, async ({ app }) => {
    await runModel(app, `k=5&sweeps=24&model=${model}`, generateLabeledTable());
    const uninterruptedState = await app.downloadState();
    await runModel(app, `k=5&sweeps=12&model=${model}`, generateLabeledTable());
    const partialState = await app.downloadState();
    const saved = await app.downloadExport("run");
    await app.openLink("topics?pace=full");
    await app.chooseFiles({ "half.gibbslab": saved });
    await app.waitForState("done");
    await app.page.getByRole("button", { name: "Run more" }).click();
    await app.waitForStepCount(24);
    expect(await app.downloadState()).toBe(uninterruptedState);
    expect(parseTokenLines(partialState)).not.toEqual(parseTokenLines(uninterruptedState));
  });
}
