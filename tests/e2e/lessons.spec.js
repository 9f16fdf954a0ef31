import { expect, test } from "./support/test.js";

/** The downloaded draws, as a header and rows of numbers. */
async function downloadSamples(app) {
  const [header, ...lines] = (await app.downloadExport("samples")).toString().trimEnd().split("\n");
  return { header, rows: lines.map((line) => line.split(",").map(Number)) };
}

const computeMean = (rows, statistic) =>
  rows.reduce((sum, row) => sum + statistic(row), 0) / rows.length;
const getLastValue = (row) => row.at(-1);
const computeSquaredDeviation = (row) => (getLastValue(row) - 5) ** 2;
const multiplyLastTwo = (row) => row.at(-2) * row.at(-1);

// Each case is a link, its CSV header, a statistic of a row, and that statistic's expectation.
const LESSONS = [
  ["uniform?min=2&max=4", "draw,x", getLastValue, 3],
  ["gaussian?mu=5&sigma=0.5&method=inverse", "draw,x", computeSquaredDeviation, 0.25],
  ["gaussian?mu=5&sigma=0.5&method=rejection", "draw,x", computeSquaredDeviation, 0.25],
  ["gaussian?mu=5&sigma=0.5&method=box-muller", "draw,x", computeSquaredDeviation, 0.25],
  ["gaussian-2d?mu=0,0&cov=1,-0.4,-0.4,0.5", "draw,x1,x2", multiplyLastTwo, -0.4],
  ["stevens?weights=1,3,0,3,1&size=2", "item_1,item_2", (row) => row.includes(2), 0.75],
  [
    "stevens?weights=1,3,0,3,1&size=2&method=successive",
    "item_1,item_2",
    (row) => row.includes(2),
    199 / 280,
  ],
  ["gibbs?mu=0,0,0&scan=random", "sweep,burn_in,x1,x2,x3", multiplyLastTwo, 0.8],
  ["metropolis?cov=1,0.5,0.5,1&step=1.5", "step,burn_in,accepted,x1,x2", multiplyLastTwo, 0.5],
  ["islands?populations=1,2,1", "day,accepted,island", (row) => getLastValue(row) === 2, 0.5],
];

for (const [link, header, statistic, expectedMean] of LESSONS) {
  test(`${link} steps, runs, and downloads draws from its distribution`, async ({ app, page }) => {
    await app.openLink(`sample/${link}&n=50000&seed=1&pace=full&paused=1`);
    await app.waitForState("paused");
    await app.clickTestId("step");
    await app.waitForStepCount(1);
    await expect(page.locator("math .live-value").first()).toHaveText(/\d/);
    await app.clickTestId("play");
    await app.waitForState("done");
    await expect(page.getByRole("img", { name: /^The error.* is 0\.0/ })).toBeVisible();
    await expect(app.alert).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

    const csv = await downloadSamples(app);
    expect([csv.header, csv.rows.length]).toEqual([header, 50000]);
    expect(Math.abs(computeMean(csv.rows, statistic) / expectedMean - 1)).toBeLessThan(0.06);
  });
}

test("the URL reproduces a run at any pace", async ({ app, page }) => {
  await app.openLink("sample/gibbs?n=40");
  await app.waitForState("done");
  const csv = await downloadSamples(app);
  const statistics = await page.getByTestId("facts").textContent();
  await app.openLink(`${page.url().split("#/")[1]}&pace=full`);
  await app.waitForState("done");
  expect(await downloadSamples(app)).toEqual(csv);
  await expect(page.getByTestId("facts")).toHaveText(statistics);
});

test("an invalid link setting is reported at its field", async ({ app, page }) => {
  await app.openLink("sample");
  for (const [link, name, message] of [
    ["gaussian?sigma=0", "sigma", /above zero/],
    ["uniform?min=3&max=3", "max", /less than max/],
    ["gaussian-2d?cov=1,0.5,0.4,1", "cov", /symmetric/],
    ["gibbs?cov=1,2,2,1", "cov", /positive definite/],
    ["stevens?weights=1,-1&size=1", "weights", /weight 2 is negative/],
    ["metropolis?mu=0,NaN", "mu", /NaN/],
    ["stevens?weights=1,0,1&size=3", "size", /positive weight \(2\)/],
  ]) {
    await app.navigateToLink(`sample/${link}&n=10`);
    await expect(page.locator(`[data-setting=${name}]`).getByRole("alert")).toHaveText(message);
    await app.waitForState("failed");
  }
  await app.fillSetting("size", 2);
  await expect(app.alert).toHaveCount(0);
  await expect(page.getByText("The draw is uniform")).toBeVisible();
});

test("an invalid edit keeps the run, and Run more extends it", async ({ app }) => {
  await app.openLink("sample/uniform?n=100&seed=1&pace=full");
  await app.waitForState("done");
  const before = await downloadSamples(app);
  await app.fillSetting("min", 5);
  await expect(app.alert).toHaveText(/less than max/);
  expect(await downloadSamples(app)).toEqual(before);
  await app.fillSetting("min", 0);
  await app.clickTestId("play");
  await app.waitForStepCount(1000);
  expect((await downloadSamples(app)).rows.slice(0, 100)).toEqual(before.rows);
});

test("pointer and slider input update the URL", async ({ app, page }) => {
  const canvas = page.locator(".scatter-plot canvas");
  await app.openLink("sample/gibbs?n=3000&seed=1&pace=full");
  await app.waitForState("done");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.9 * width, y: 0.75 * height } });
  await expect.poll(() => app.getUrlSettings().start).toMatch(/^[\d.]+,-[\d.]+$/);
  await page.getByRole("slider").press("End");
  await expect.poll(() => app.getUrlSettings().cov).toBe("1,0.99,0.99,1");
  await expect(page.getByRole("img", { name: /lag 1 it is 0\.9[78].*0\.9801/ })).toBeVisible();

  await app.openLink("sample/gaussian-2d?mu=0,0&cov=1,0,0,1&seed=1");
  await app.waitForState("paused");
  const box = await canvas.boundingBox();
  await page.mouse.move(box.x + 0.57 * box.width, box.y + 0.45 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.4 * box.width, box.y + 0.3 * box.height, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => app.getUrlSettings().mu).toMatch(/^-[\d.]+,[\d.]+$/);
});
