// The Explore, Documents, Over time and By label tabs.

import AxeBuilder from "@axe-core/playwright";
import { generateDocuments, TOPIC_WORDS } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const SONNETS_LINK = "topics?example=sonnets&seed=1&sweeps=30&pace=full";
const selectTab = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("button", { name }).click();

test("a topic's title opens Explore, and its new name appears in every tab", async ({
  app,
  page,
}) => {
  await app.openLink(SONNETS_LINK);
  await app.waitForState("done");
  await page.getByRole("button", { name: "Topic 3" }).click();
  expect(app.getUrlSettings()).toMatchObject({ tab: "explore", topic: "3" });
  const readWordCounts = async () =>
    (await page.locator(".ranked-words li small").allTextContents()).map((text) =>
      text.split(" of ").map(Number),
    );
  const isDescendingList = (numbers) =>
    numbers.length === 20 &&
    numbers.every((value, index) => index === 0 || value <= numbers[index - 1]);
  await page.getByRole("slider", { name: "Relevance" }).press("End");
  await expect
    .poll(async () => isDescendingList((await readWordCounts()).map(([topicCount]) => topicCount)))
    .toBe(true);
  await page.getByRole("slider", { name: "Relevance" }).press("Home");
  await expect
    .poll(async () =>
      isDescendingList(
        (await readWordCounts()).map(
          ([topicCount, corpusCount]) => (topicCount + 0.1) / corpusCount,
        ),
      ),
    )
    .toBe(true);
  await expect(page.getByTestId("passages").locator("[data-topic]").first()).toHaveAttribute(
    "data-topic",
    "3",
  );
  await expect(page.getByText(/Coherence −?0\.\d\d/)).toBeVisible();

  const name = "<b>Time</b> & decay";
  await page.getByLabel("Name", { exact: true }).fill(name);
  await expect(page.getByTestId("map").getByRole("button", { name })).toBeVisible();
  await page.getByRole("group", { name: "Related topics" }).getByRole("button").first().click();
  expect(app.getUrlSettings().topic).not.toBe("3");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
  await app.navigateToLink(`${SONNETS_LINK}&min-count=3`);
  await expect(page.getByTestId("topic").nth(2)).toContainText(name);
  await selectTab(page, "Inside a sweep");
  await expect(page.getByTestId("conditional")).toContainText(name);
});

test("documents can be searched, sorted and read in full, with markup escaped", async ({
  app,
  page,
}) => {
  await app.openLink("topics?k=3&seed=1&sweeps=40&pace=full&split=lines&tab=documents");
  const specialText = `Zebras & "quotes" 1 < 2, ${TOPIC_WORDS[1].join(" ")}!`;
  await app.chooseFiles({ "themes.txt": [...generateDocuments(60), specialText].join("\n") });
  await app.waitForState("done");
  const list = page.getByTestId("passages");
  await expect(list).toHaveAttribute("data-total", "61");
  await expect(list.getByRole("listitem")).toHaveCount(10);
  await page.getByRole("searchbox").fill("ZEBRA");
  await expect(list).toHaveAttribute("data-total", "1");
  const text = page.getByTestId("document");
  await expect(text).toHaveText(specialText);
  await expect(text.locator(".search-match")).toHaveText("Zebras");

  const toolsTopic = await text.getByText("hammer").getAttribute("data-topic");
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Sort by").selectOption(toolsTopic);
  const readSourceTopics = async () =>
    new Set(
      (await list.locator(".token-text").allTextContents()).map((passage) =>
        TOPIC_WORDS.findIndex((words) => words.includes(passage.trim().split(" ")[0])),
      ),
    );
  await expect.poll(readSourceTopics).toEqual(new Set([1]));
  await expect(list.getByRole("img").first()).toHaveAccessibleName(
    new RegExp(`^${toolsTopic} · .*9\\d%`),
  );
  await page.getByRole("searchbox").fill("nothing");
  await expect(page.getByText("No document matches.")).toBeVisible();
});

test("the State of the Union example has topics by year and by label, with passages", async ({
  app,
  page,
  site,
}) => {
  await app.openLink("topics?seed=1");
  await expect(page.getByRole("link", { name: "State of the Union" })).toBeVisible();
  expect(site.requests.join()).not.toContain("sotu");
  await app.navigateToLink("topics?example=sotu&seed=1&pace=full");
  await app.waitForState("done");
  await selectTab(page, "Over time");
  await page
    .getByTestId("course")
    .filter({ hasText: /terror|iraq/ })
    .first()
    .click();
  await expect(page.locator(".time-series h2")).toContainText(/terror|iraq/);
  const period = page.getByLabel("Period").and(page.locator("select"));
  const readOptionText = (year) => period.locator("option", { hasText: `${year}:` }).textContent();
  const readPercentage = async (year) =>
    Number.parseFloat((await readOptionText(year)).split(": ")[1]);
  expect(await readPercentage(2002)).toBeGreaterThan(3 * (await readPercentage(2000)));
  await period.selectOption({ label: await readOptionText(2002) });
  await expect(page.getByRole("heading", { name: /year: 2002/ })).toBeVisible();
  await page
    .getByTestId("passages")
    .getByRole("listitem")
    .filter({ hasText: /terror/i })
    .first()
    .getByRole("button")
    .click();
  await expect(page.getByTestId("document")).toContainText(/terror/i);
  await expect(page.getByText("president: George W Bush")).toBeVisible();

  await selectTab(page, "By label");
  await page.getByLabel("Group by").selectOption("president");
  await expect(page.getByTestId("labels")).toContainText("Eisenhower");
  expect(String(await app.downloadFigure(/Topics by president.* as SVG/))).toContain(
    ">Eisenhower<",
  );
  await page.getByLabel("Group by").selectOption("party");
  const table = page.getByTestId("labels");
  await expect(table.getByRole("columnheader")).toHaveText(["Topic", "Democratic", "Republican"]);
  await table.getByRole("cell").nth(1).click();
  await expect(
    page.getByRole("heading", { name: "Richest in topic 1, party: Republican" }),
  ).toBeVisible();
});

test("the map of 500 topics has no overlapping labels", async ({ app, page }) => {
  await app.openLink("topics?example=sonnets&seed=1&sweeps=3&k=500&tab=explore&topic=500");
  const map = page.getByTestId("map");
  await expect(map.locator("circle")).toHaveCount(500);
  await expect(map.locator("[aria-pressed=true] span")).toBeVisible();
  const labels = await map
    .locator("button span")
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  const intersects = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(labels.length).toBeGreaterThan(5);
  expect(labels.filter((a) => labels.some((b) => a !== b && intersects(a, b)))).toEqual([]);
  await map.locator("circle").nth(321).dispatchEvent("click");
  await expect(map.locator("[aria-pressed=true] b")).toHaveText("322");
  await app.fillSetting("k", 4);
  await expect(page.getByTestId("map").getByRole("button")).toHaveCount(4);
  await selectTab(page, "Over time");
  await expect(page.getByText("These documents have no dates.")).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

for (const [view, selector] of [
  ["explore", ".topic-map"],
  ["documents", ".document-viewer .token-text"],
  ["inside", ".conditional"],
  ["inside&inside=tables", ".count-tables"],
  ["inside&inside=model", ".model-explanation"],
]) {
  test(`tab=${view} is accessible, and fits 1280×720 and a width of 390`, async ({ app, page }) => {
    await app.openLink(`${SONNETS_LINK}&tab=${view}`);
    await app.waitForState("done");
    await page.locator(selector).waitFor();
    const measureDocument = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    expect(await measureDocument()).toEqual([1280, 720]);
    // The map's circles may overlap; the adjacent topic list is an accessible equivalent.
    const { violations } = await new AxeBuilder({ page })
      .include(".pane")
      .exclude(".topic-map")
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await page.setViewportSize({ width: 390, height: 800 });
    await expect.poll(async () => (await measureDocument())[0]).toBe(390);
  });
}
