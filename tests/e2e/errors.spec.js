import { generateDocuments } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const BINARY_CONTENT = Buffer.from(
  Array.from({ length: 4000 }, (_, index) => ((index * index * 31) % 251) & (index % 3 ? 255 : 7)),
);
const INVALID_INPUTS = [
  ["an empty file", { "empty.txt": "" }, /empty|no text/i],
  ["a binary file", { "program.bin": BINARY_CONTENT }, /binary|not text|no text/i],
  [
    "a corpus that cleaning empties",
    { "stop.txt": "the and of it\nis was the 12\n" },
    /Cleaning removed every word/,
  ],
];

for (const [name, files, message] of INVALID_INPUTS) {
  test(`${name} is reported, and the current run is kept`, async ({ app }) => {
    await app.openLink("topics?seed=1&sweeps=10&pace=full");
    await app.chooseFiles(files);
    await app.waitForState("failed");
    await expect(app.alert).toHaveText(message);

    await app.navigateToLink("topics?example=sonnets&seed=1&sweeps=10&pace=full");
    await app.waitForState("done");
    const initialState = await app.downloadState();
    await app.chooseFiles(files);
    await expect(app.alert).toHaveText(message);
    await app.waitForState("done");
    expect(await app.downloadState()).toBe(initialState);
    expect(app.getUrlSettings().example).toBe("sonnets");
  });
}

test("rejected input is retried when a setting changes", async ({ app, page }) => {
  await app.openLink("topics?seed=1&sweeps=10&pace=full");
  await app.chooseFiles(INVALID_INPUTS[2][1]);
  await app.waitForState("failed");
  await page.getByLabel("Clean the text").uncheck();
  await app.waitForState("done");
  await expect(app.corpus).toHaveAttribute("data-tokens", "8");
});

test("an invalid link names the setting, and offers the default", async ({ app, page }) => {
  for (const setting of [
    "k=1",
    "k=1001",
    "alpha=0",
    "beta=NaN",
    "sweeps=-1",
    "seed=x",
    "pace=0",
    "example=no",
  ]) {
    await app.openLink(`topics?example=sonnets&${setting}`);
    await app.waitForState("failed");
    await expect(app.alert).toContainText(setting);
  }
  await app.openLink("topics?k=many&sweeps=5");
  await app.chooseFiles({ "a.txt": generateDocuments(30).join("\n") });
  await app.waitForState("failed");
  await page.getByRole("button", { name: "Use the default" }).click();
  await app.waitForState("done");
  await expect(page.getByTestId("topic")).toHaveCount(10);
});

test("a rejected setting leaves the run unchanged", async ({ app }) => {
  const link = "topics?example=sonnets&seed=1&sweeps=10&pace=full";
  await app.openLink(link);
  await app.waitForState("done");
  const initialState = await app.downloadState();

  await app.navigateToLink(`${link}&alpha=-1`);
  await expect(app.alert).toContainText("alpha=-1");
  await app.navigateToLink(`${link}&min-count=9999`);
  await expect(app.alert).toContainText("Cleaning removed every word");
  await expect.poll(() => app.getUrlSettings()["min-count"]).toBeUndefined();
  await app.fillSetting("k", "2.5");
  await expect(app.alert.filter({ hasText: "Topics must be a whole number" })).toBeVisible();

  await app.waitForState("done");
  expect(await app.downloadState()).toBe(initialState);
});

for (const [name, terminateWorker] of [
  [
    "throws",
    () =>
      setTimeout(() => {
        throw new Error("out of memory");
      }),
  ],
  ["exits silently", () => setTimeout(() => self.close())],
]) {
  test(`a worker that ${name} is reported, and can be restarted`, async ({ app, page }) => {
    await app.openLink("topics?example=sonnets&seed=1&pace=4");
    await app.waitForState("running");
    await page
      .workers()
      .find((worker) => worker.url().startsWith("blob:"))
      .evaluate(terminateWorker);
    await app.waitForState("failed");
    await expect(app.alert).toContainText("stopped unexpectedly");
    await page.getByRole("button", { name: "Start again" }).click();
    await app.waitForState("running");
  });
}

test.describe("when a resource fails to load", () => {
  test.use({ serviceWorkers: "block" });

  test("a worker that can't be loaded is reported", async ({ app, context }) => {
    await context.route("**/topics-worker*", (route) => route.fulfill({ status: 404 }));
    await app.openLink("topics?example=sonnets");
    await app.waitForState("failed");
    await expect(app.alert).toContainText("could not be loaded");
  });

  test("missing SIMD support is reported", async ({ page, site }) => {
    await page.addInitScript(() => {
      const rejectCompilation = () =>
        Promise.reject(new WebAssembly.CompileError("unknown opcode"));
      Object.assign(WebAssembly, {
        instantiate: rejectCompilation,
        instantiateStreaming: rejectCompilation,
      });
    });
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("WebAssembly SIMD");
  });
});
