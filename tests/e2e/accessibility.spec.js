import AxeBuilder from "@axe-core/playwright";
import { generateDocuments } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const SONNETS_LINK = "topics?example=sonnets&seed=1&sweeps=10&pace=full";
const SCREEN_LINKS = [
  "",
  "about",
  "sample",
  "topics?k=0",
  ...["gaussian", "stevens", "gibbs"].map((lesson) => `sample/${lesson}?n=50&pace=full`),
  ...["topics", "explore", "documents", "words", "inside", "inside&inside=tables", "tune"].map(
    (tab) => `${SONNETS_LINK}&tab=${tab}`,
  ),
];

for (const colorScheme of ["light", "dark"]) {
  test(`axe reports no serious violation in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const failures = [];
    for (const link of SCREEN_LINKS) {
      await app.openLink(link);
      if (link.includes("pace=full")) await app.waitForState("done");
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      failures.push(
        ...serious.map(({ id, nodes }) => `${link}: ${id} at ${nodes[0].target} (${nodes.length})`),
      );
    }
    expect(failures).toEqual([]);
  });
}

test("the settings panel fits 1280×720 without scrolling", async ({ app, page }) => {
  await app.openLink("topics?seed=1&sweeps=1&learn=on");
  await app.chooseFiles({ "themes.txt": generateDocuments(60).join("\n") });
  await app.clickTestId("settings");
  for (const model of ["Seeded LDA", "Uncollapsed Gibbs", "Basic LDA"]) {
    const panel = page.locator("#settings-panel");
    const button = panel.getByRole("button", { name: model });
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
    expect(await panel.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
  }
});
