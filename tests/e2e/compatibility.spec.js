// Saved runs, stored records, links and seeded results of released versions must keep working.
// tests/fixtures/README.md describes the fixtures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { editSection, parseSections } from "./support/checkpoint.js";
import { dumpDatabase, restoreDatabase } from "./support/indexed-db.js";
import {
  evaluateProbe,
  hashExport,
  observeContinuedRun,
  observeOpenedRun,
  observeRun,
  openLinkCase,
  startRun,
  stepToken,
} from "./support/observations.js";
import { expect, test } from "./support/test.js";

const DIRECTORY = join(import.meta.dirname, "../fixtures/version-1");
const HOME_LINK = "topics?pace=full";

const readFixture = (path) => readFileSync(join(DIRECTORY, path));
const manifest = JSON.parse(readFixture("manifest.json"));
const findSavedRun = (name) => manifest.savedRuns.find((savedRun) => savedRun.name === name);

/** The manifest's database dump, with the content of each Blob loaded from its file. */
function loadDatabaseDump() {
  const loadBlob = (_, value) =>
    value?.file ? { blobType: value.blobType, base64: readFixture(value.file).toBase64() } : value;
  return JSON.parse(JSON.stringify(manifest.indexedDb.database), loadBlob);
}

/** The sections of a saved run, without its link, whose keys may be reordered or extended. */
function parseComparableSections(file) {
  const sections = parseSections(file);
  delete sections.find(({ tag }) => tag === "PAGE").payload.link;
  return sections;
}

/** Checks the run that `app` has just opened, and its continuation, against `savedRun`. */
async function expectSavedRun(app, savedRun) {
  expect(await observeOpenedRun(app, savedRun)).toEqual(savedRun.opened);
  expect(await observeContinuedRun(app)).toEqual(savedRun.continued);
  expect(await stepToken(app, savedRun.stepped)).toBe(savedRun.stepped.uniform);
  expect(await hashExport(app, "state")).toBe(savedRun.stepped.stateSha256);
}

test.use({ serviceWorkers: "block" });

for (const savedRun of manifest.savedRuns) {
  test(`the saved run ${savedRun.name} opens, saves and continues as released`, async ({ app }) => {
    const file = readFixture(savedRun.file);
    await app.openLink(HOME_LINK);
    await app.dropFiles({ "run.gibbslab": file });
    await app.waitForState(savedRun.opened.state);
    // `pin` records the latest edit and is not a setting of the run.
    const { pin: _, ...urlSettings } = savedRun.urlSettings;
    expect(app.getUrlSettings()).toMatchObject(urlSettings);
    const resavedFile = await app.downloadExport("run");
    expect(parseComparableSections(resavedFile)).toMatchObject(parseComparableSections(file));
    await expectSavedRun(app, savedRun);
  });
}

test("a released IndexedDB record is listed, resumed and updated in its format", async ({
  app,
  page,
}) => {
  const savedRun = findSavedRun(manifest.indexedDb.savedRun);
  const dump = loadDatabaseDump();
  const [{ key, value: record }] = dump.stores.runs.records;
  await restoreDatabase(app, dump);
  await app.openLink(HOME_LINK);
  const listItem = page.getByTestId("stored-run");
  await expect(listItem).toContainText(record.name);
  await expect(listItem).toContainText(`${record.topics} topics · ${record.sweeps} sweeps`);
  await app.clickButton("Resume");
  await expectSavedRun(app, savedRun);

  const updatedRecord = {
    ...record,
    sweeps: savedRun.continued.sweeps,
    saved_at: expect.any(Number),
    run: { ...record.run, base64: expect.any(String) },
  };
  const runs = { ...dump.stores.runs, records: [{ key, value: updatedRecord }] };
  await expect
    .poll(() => dumpDatabase(page))
    .toMatchObject({ ...dump, stores: { ...dump.stores, runs } });
});

test("a saved run whose link contradicts SETS resumes by SETS", async ({ app }) => {
  const savedRun = findSavedRun("seeded");
  const contradictLink = (json) => {
    const metadata = JSON.parse(json);
    const link = `#/topics?k=7&alpha=5&beta=3&seed=99&min-length=5&sweeps=${savedRun.continued.sweeps}`;
    return JSON.stringify({ ...metadata, link });
  };
  await app.openLink(HOME_LINK);
  await app.dropFiles({
    "run.gibbslab": editSection(readFixture(savedRun.file), "PAGE", contradictLink),
  });
  await app.waitForState(savedRun.opened.state);
  expect(await hashExport(app, "state")).toBe(savedRun.opened.sha256.state);
  expect(app.getUrlSettings()).toMatchObject({
    k: "4",
    seed: "22",
    learn: "mh",
    "min-length": "2",
  });
  expect(await observeContinuedRun(app)).toEqual(savedRun.continued);
});

for (const [defect, corruptRecord] of Object.entries({
  "lacks a field": ({ sweeps: _, ...record }) => record,
  "refers to missing documents": (record) => ({ ...record, documents_key: "missing" }),
})) {
  test(`a stored record that ${defect} is reported and can be deleted`, async ({ app, page }) => {
    const dump = loadDatabaseDump();
    const { records } = dump.stores.runs;
    const value = corruptRecord({ ...records[0].value, id: "corrupt", name: "corrupt.txt" });
    records.push({ key: value.id, value });
    await restoreDatabase(app, dump);
    await app.openLink(HOME_LINK);
    const listItems = page.getByTestId("stored-run");
    await listItems
      .filter({ hasText: "can’t be read" })
      .getByRole("button", { name: "Delete" })
      .click();
    await expect(listItems).toHaveCount(1);
    await app.clickButton("Resume");
    await app.waitForState(findSavedRun(manifest.indexedDb.savedRun).opened.state);
  });
}

for (const { link, inputs, expected } of manifest.seededRuns) {
  test(`the state is byte for byte as released: ${link}`, async ({ app }) => {
    await startRun(app, DIRECTORY, { link, inputs });
    await app.waitForState("done");
    expect(await observeRun(app, ["state"])).toEqual(expected);
  });
}

test("every lesson's CSV is byte for byte as released", async ({ app }) => {
  for (const { link, sha256 } of manifest.lessons) {
    await app.openLink(link);
    await app.waitForState("done");
    expect.soft(await hashExport(app, "samples"), link).toBe(sha256);
  }
});

for (const linkCase of manifest.links) {
  const route = linkCase.link.split("?")[0];
  test(`link keys have their released effect: ${route} ${linkCase.keys}`, async ({ app }) => {
    await openLinkCase(app, DIRECTORY, linkCase);
    for (const { expected, ...probe } of linkCase.probes) {
      await expect.poll(() => evaluateProbe(app, probe), JSON.stringify(probe)).toBe(expected);
    }
  });
}
