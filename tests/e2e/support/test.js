// Playwright's `test`, extended with the fixtures `site` and `app`. A test that uses `app` fails if
// the page throws an uncaught error or sends a request to another origin.

import { test as base, expect } from "@playwright/test";
import { AppPage } from "./app-page.js";
import { SITE_DIRECTORY, startServer } from "./server.js";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright parses a fixture's dependencies from this pattern.
  site: async ({}, use) => {
    const site = await startServer(SITE_DIRECTORY);
    await use(site);
    site.close();
  },
  app: async ({ page, context, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.origin)) {
        errors.push(`cross-origin request to ${url}`);
      }
    });
    await use(new AppPage(page, site));
    expect(errors).toEqual([]);
  },
});
