// Smoke tests in Firefox. Chromium supplies the expected results.

import { writeFileSync } from "node:fs";
import { dispatchDrop } from "./support/app-page.js";
import { generateDocuments } from "./support/corpora.js";
import { test } from "./support/firefox.js";
import { expect } from "./support/test.js";

/** Runs `link` to completion in each of `apps`, and returns `collectResult` of each. */
function collectFromBrowsers(apps, link, collectResult) {
  const runLink = async (app) => {
    await app.openLink(`${link}&pace=full`);
    await app.waitForState("done");
    return collectResult(app);
  };
  return Promise.all(apps.map(runLink));
}

for (const settings of [
  "k=6&learn=off",
  "k=250&learn=off",
  "k=9&learn=on&burn-in=10&holdout=0.1",
]) {
  test(`the sonnets' state equals Chromium's with ${settings}`, async ({ firefoxApp, app }) => {
    const link = `topics?example=sonnets&seed=5&sweeps=40&${settings}`;
    const downloadResults = async (app) => [
      await app.downloadState(),
      String(await app.downloadExport("traces")),
    ];
    const [actual, expected] = await collectFromBrowsers([firefoxApp, app], link, downloadResults);
    expect(actual[0].split("\n").length).toBeGreaterThan(4000);
    expect(actual).toEqual(expected);
    await firefoxApp.page.waitForSelector("[data-testid=word]", { visible: true });
  });
}

for (const lesson of ["gaussian?method=box-muller", "metropolis?step=1"]) {
  test(`${lesson} draws the same samples as in Chromium`, async ({ firefoxApp, app }) => {
    const downloadSamples = async (app) => String(await app.downloadExport("samples"));
    const [actual, expected] = await collectFromBrowsers(
      [firefoxApp, app],
      `sample/${lesson}&seed=5&n=2000`,
      downloadSamples,
    );
    expect(actual.split("\n").length).toBeGreaterThan(2000);
    expect(actual).toEqual(expected);
  });
}

test("a dropped file is read, saved, and reopened from a file and from storage", async ({
  firefoxApp,
  app,
}, testInfo) => {
  const link = "topics?k=3&seed=1&sweeps=120&pace=full";
  const text = `${generateDocuments(60).join("\n")} Café CAFE\u0301 ﬁne fine`;
  for (const browserApp of [firefoxApp, app]) {
    await browserApp.openLink(link);
    await dispatchDrop(browserApp.page, { "dropped.txt": text }, "main");
  }
  await Promise.all([firefoxApp.waitForState("done"), app.waitForState("done")]);
  const state = await firefoxApp.downloadState();
  const saved = await firefoxApp.downloadExport("run");
  expect(state).toEqual(await app.downloadState());

  await firefoxApp.openLink("");
  await firefoxApp.page.locator("main [data-testid=stored-run] ::-p-text(Resume)").click();
  await firefoxApp.waitForState("done");
  expect(await firefoxApp.downloadState()).toEqual(state);

  const path = testInfo.outputPath("run.gibbslab");
  writeFileSync(path, saved);
  await Promise.all([firefoxApp.openLink(""), app.openLink("")]);
  await (await firefoxApp.page.$("[data-testid=files]")).uploadFile(path);
  await app.chooseFiles({ "run.gibbslab": saved });
  for (const browserApp of [firefoxApp, app]) {
    await browserApp.waitForState("done");
    expect(await browserApp.downloadState()).toEqual(state);
  }
});
