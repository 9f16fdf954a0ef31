import { gzipSync } from "node:zlib";
import { AppPage } from "./support/app-page.js";
import { generateDocuments } from "./support/corpora.js";
import { listStoredRuns } from "./support/indexed-db.js";
import { expect, test } from "./support/test.js";

const SONNETS_LINK = "topics?example=sonnets&seed=3";
const INPUT_FILES = { "themes.txt": generateDocuments(60).join("\n") };
const locateStoredRuns = (page) => page.getByTestId("stored-run");

async function listStoredSweepCounts(page) {
  return (await listStoredRuns(page)).map((run) => run.sweepCount).sort((a, b) => a - b);
}

async function resumeToCompletion(app) {
  await app.waitForState("paused");
  await app.page.locator("select[name=pace]").selectOption("full");
  await app.clickTestId("play");
  await app.waitForState("done");
}

async function collectResults(app) {
  const tables = [];
  for (const kind of ["doc-topics", "top-words", "traces"])
    tables.push(String(await app.downloadExport(kind)));
  return [await app.downloadState(), await app.getTopicWords(), ...tables];
}

test("a saved run, reopened and continued, equals the uninterrupted run", async ({ app }) => {
  const link = `${SONNETS_LINK}&sweeps=90&holdout=0.1&learn=mh&burn-in=10&average=20`;
  await app.openLink(`${link}&pace=full`);
  await app.waitForState("done");
  const uninterrupted = await collectResults(app);
  const completedFile = await app.downloadExport("run");

  await app.openLink(`${link}&pace=15`);
  await expect.poll(() => app.getStepCount()).toBeGreaterThan(24);
  const partialFile = await app.downloadExport("run");
  await app.openLink("topics?k=2");
  await app.chooseFiles({ "a.gibbslab": partialFile });
  await resumeToCompletion(app);
  expect(await collectResults(app)).toEqual(uninterrupted);
  expect(app.getUrlSettings()).toMatchObject({ seed: "3", learn: "mh" });

  await app.openLink("");
  await app.chooseFiles({ "renamed.bin": completedFile });
  await app.waitForState("done");
  expect(await collectResults(app)).toEqual(uninterrupted);
});

test("a truncated, altered or newer file is rejected, and the current run is kept", async ({
  app,
}) => {
  await app.openLink("topics?seed=1&sweeps=10&pace=full");
  await app.chooseFiles(INPUT_FILES);
  await app.waitForState("done");
  const file = await app.downloadExport("run");
  const state = await app.downloadState();
  const replaceByte = (offset, byte) =>
    Buffer.concat([file.subarray(0, offset), Buffer.of(byte), file.subarray(offset + 1)]);
  for (const [bytes, message] of [
    [file.subarray(0, file.length - 20), "cut short"],
    [replaceByte(file.indexOf("apple"), 0x41), "altered"],
    [replaceByte(8, 2), "newer Gibbs Lab"],
    ["just some words", "not a saved run"],
  ]) {
    await app.chooseFiles({ "run.gibbslab": bytes });
    await expect(app.alert).toContainText(message);
  }
  await app.waitForState("done");
  expect(await app.downloadState()).toBe(state);
});

test("a MALLET state opens unchanged, and can be continued", async ({ app }) => {
  await app.openLink(`${SONNETS_LINK}&sweeps=30&pace=full&learn=on&burn-in=10&holdout=0.1`);
  await app.waitForState("done");
  const state = await app.downloadState();
  await app.openLink("topics?sweeps=5");
  await app.chooseFiles({ "state.gz": gzipSync(state) });
  await app.waitForState("paused");
  expect(await app.downloadState()).toBe(state);
  await resumeToCompletion(app);
  expect(await app.downloadState()).not.toBe(state);
});

test("after a reload mid-run, the run can be resumed, and then deleted", async ({ app, page }) => {
  await app.openLink("topics?seed=1&sweeps=500&pace=15");
  await app.chooseFiles(INPUT_FILES);
  await expect.poll(() => listStoredSweepCounts(page)).toHaveLength(1);
  await page.reload();
  await expect(locateStoredRuns(page)).toContainText(/themes.txt.*10 topics · \d+ sweeps/);
  await page.getByRole("button", { name: "Resume" }).click();
  await app.waitForState("paused");
  expect(await app.getStepCount()).toBeGreaterThan(0);
  await resumeToCompletion(app);
  const resumed = await app.downloadState();
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([500]);

  await app.clickTestId("open");
  await page.getByRole("button", { name: "Delete" }).click();
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([]);

  await app.openLink("topics?seed=1&sweeps=500&pace=full");
  await app.chooseFiles(INPUT_FILES);
  await app.waitForState("done");
  expect(await app.downloadState()).toBe(resumed);
});

test("a run that is deleted while sampling is not stored again", async ({ app, page }) => {
  await app.openLink("topics?seed=1&sweeps=120&pace=15");
  await app.chooseFiles(INPUT_FILES);
  await expect.poll(() => listStoredSweepCounts(page)).toHaveLength(1);
  await app.clickTestId("open");
  await page.getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Escape");
  await app.waitForState("done");
  await app.navigateToLink("topics?seed=2&sweeps=7&pace=full");
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([7]);
});

test("after its worker is terminated, a run can be resumed", async ({ app, page }) => {
  await app.openLink(`${SONNETS_LINK}&pace=15`);
  await expect.poll(() => listStoredSweepCounts(page)).toHaveLength(1);
  await page
    .workers()
    .find((worker) => worker.url().startsWith("blob:"))
    .evaluate(() => setTimeout(() => self.close()));
  await app.waitForState("failed");
  await page.getByRole("button", { name: "Resume" }).click();
  await app.waitForState("paused");
  expect([await app.getStepCount()]).toEqual(await listStoredSweepCounts(page));
});

for (const storage of ["available", "denied"]) {
  test(`with storage ${storage}, a named run can be resumed after new input or a restart`, async ({
    app,
    page,
  }) => {
    if (storage === "denied") {
      await page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("Denied", "SecurityError");
        };
      });
    }
    await app.openLink(`${SONNETS_LINK}&sweeps=20&pace=full`);
    await app.waitForState("done");
    if (storage === "denied")
      await expect(app.alert).toContainText("storage is full or switched off");
    await app.renameTopic(1, "Time & <b>tide</b>");
    for (const replaceRun of [() => app.chooseFiles(INPUT_FILES), () => app.fillSetting("k", 4)]) {
      await replaceRun();
      await expect(page.getByTestId("topic").first()).not.toContainText("tide");
      await page.getByTestId("earlier-run").getByRole("button", { name: "Resume" }).click();
      await expect(page.getByTestId("topic").first()).toContainText("Time & <b>tide</b>");
      await app.waitForState("done");
    }
  });
}

test("two tabs that continue one run store separate records", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.openLink(`${SONNETS_LINK}&sweeps=20&pace=full`);
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([20]);
  const secondTab = new AppPage(await context.newPage(), site);
  await secondTab.openLink("");
  await secondTab.page.getByRole("button", { name: "Resume" }).click();
  await secondTab.waitForState("done");
  await secondTab.clickTestId("play");
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([40]);
  await app.navigateToLink(`${SONNETS_LINK}&sweeps=25&pace=full`);
  await expect.poll(() => listStoredSweepCounts(page)).toEqual([25, 40]);
});

test("exported tables match the screen, and figures escape user text", async ({ app, page }) => {
  await app.openLink(`${SONNETS_LINK}&sweeps=20&pace=full`);
  await app.waitForState("done");
  await app.renameTopic(2, "=1 <i>&");
  const downloadRows = async (kind) =>
    String(await app.downloadExport(kind))
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(","));
  const sumRows = (rows) =>
    rows.map((row) =>
      row
        .slice(2)
        .reduce((sum, cell) => sum + Number(cell), 0)
        .toFixed(5),
    );
  expect(sumRows(await downloadRows("doc-topics"))).toEqual(Array(154).fill("1.00000"));
  expect(sumRows(await downloadRows("topic-words"))).toEqual(Array(6).fill("1.00000"));
  const topWordRows = await downloadRows("top-words");
  expect(topWordRows.map((row) => JSON.parse(row[3]))).toEqual((await app.getTopicWords()).flat());
  expect(topWordRows[25][1]).toBe(`"'=1 <i>&"`);

  const extractSvgTexts = (svg) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
      (text) => text.textContent.trim(),
    );
  const clouds = await page.evaluate(
    extractSvgTexts,
    String(await app.downloadFigure("All clouds as SVG")),
  );
  expect(clouds).toHaveLength(6 * 26);
  expect(clouds[26]).toMatch(/2.*=1 <i>&$/);
  expect(
    await page.evaluate(extractSvgTexts, String(await app.downloadFigure("Log-likelihood as SVG"))),
  ).toContain("Sweep");
  await app.clickButton("Bars");
  const bars = await page.evaluate(
    extractSvgTexts,
    String(await app.downloadFigure("All topics as SVG")),
  );
  expect(bars).toEqual(expect.arrayContaining(["<i>&", ...(await app.getTopicWords()).flat()]));
  const png = await app.downloadFigure("Topic sizes as PNG");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 3 * 584]);
});
