import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addServiceWorker } from "../../scripts/site/offline.js";
import { AppPage } from "./support/app-page.js";
import { generateDocuments } from "./support/corpora.js";
import { SITE_DIRECTORY, startServer } from "./support/server.js";
import { expect, test } from "./support/test.js";

const waitForServiceWorker = (page) =>
  page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test("after one visit, lessons and topic modelling work offline", async ({ app, page, site }) => {
  await app.openLink("");
  await waitForServiceWorker(page);
  site.close();

  for (const link of ["topics?example=sonnets&sweeps=5", "sample/gaussian?n=100&pace=full"]) {
    await app.openLink(link);
    await app.waitForState("done");
  }
  await app.openLink("topics?sweeps=5");
  await app.chooseFiles({ "a.txt": generateDocuments(30).join("\n") });
  await app.waitForState("done");
  await app.openLink("topics?example=sotu&sweeps=1");
  await expect(app.alert).toContainText("could not be loaded");
});

test("the About page's button caches the remaining files", async ({ app, page, site }) => {
  await app.openLink("about");
  await app.clickTestId("offline-fetch");
  await expect(page.getByTestId("offline-status")).toContainText("Everything is stored");
  site.close();
  await app.openLink("topics?example=sotu&sweeps=1");
  await app.waitForState("done");
});

test("an update replaces the whole site, and a page left open keeps its own build", async ({
  page,
  context,
}, testInfo) => {
  const directory = testInfo.outputPath("site");
  cpSync(SITE_DIRECTORY, directory, { recursive: true });
  const site = await startServer(directory);
  const oldTab = new AppPage(page, site);
  await oldTab.openLink("");
  await waitForServiceWorker(page);

  const partsDirectory = readdirSync(directory).find((name) => name.startsWith("parts-"));
  renameSync(join(directory, partsDirectory), join(directory, "parts-next"));
  const examplePath = join(directory, "parts-next/sonnets.json");
  const columns = JSON.parse(readFileSync(examplePath, "utf8"));
  writeFileSync(
    examplePath,
    JSON.stringify(columns.map(([name, values]) => [name, values.slice(0, 9)])),
  );
  const indexPath = join(directory, "index.html");
  writeFileSync(
    indexPath,
    readFileSync(indexPath, "utf8")
      .replace(partsDirectory, "parts-next")
      .replace(/<meta name="build".*/, ""),
  );
  rmSync(join(directory, "service-worker.js"));
  addServiceWorker(directory);

  const newTab = new AppPage(await context.newPage(), site);
  await newTab.openLink("");
  await newTab.page.evaluate(async () => {
    const controllerChange = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    if (registration.installing || registration.waiting) await controllerChange;
  });
  site.close();

  await newTab.openLink("topics?example=sonnets&sweeps=1");
  await expect(newTab.corpus).toHaveAttribute("data-documents", "9");
  await oldTab.navigateToLink("topics?example=sonnets&sweeps=1");
  await expect(oldTab.corpus).toHaveAttribute("data-documents", "154");
});

test("the security policy blocks cross-origin requests from the page and its workers", async ({
  page,
  site,
}) => {
  const otherSite = await startServer(SITE_DIRECTORY);
  const app = new AppPage(page, site);
  await app.openLink("topics?example=sonnets&paused=1");
  await app.waitForState("paused");
  const canFetch = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => true,
      () => false,
    );
  for (const scope of [page, page.workers().find((worker) => worker.url().startsWith("blob:"))]) {
    expect(await scope.evaluate(canFetch, site.url)).toBe(true);
    expect(await scope.evaluate(canFetch, otherSite.url)).toBe(false);
  }
  expect(otherSite.requests).toEqual([]);
  otherSite.close();
});
