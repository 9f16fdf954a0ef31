// Writes the service worker, preceded by the manifest of this build's files.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkNamesExist } from "./checks.js";
import { PRECACHED_PARTS } from "./config.js";
import {
  computeContentHash,
  computeIntegrity,
  readIndexHtml,
  replaceInIndexHtml,
} from "./staging.js";

const SERVICE_WORKER_SOURCE = "src/services/service_worker/service-worker.js";

/** @typedef {{ path: string, integrity: string, bytes: number }} ManifestEntry */

/**
 * @param {string} siteDirectory
 * @returns {ManifestEntry[]} Every file of the site except index.html.
 */
function listSiteFiles(siteDirectory) {
  return readdirSync(siteDirectory, { recursive: true, encoding: "utf8" })
    .filter((path) => path !== "index.html" && statSync(join(siteDirectory, path)).isFile())
    .sort()
    .map((path) => {
      const content = readFileSync(join(siteDirectory, path));
      return { path, integrity: computeIntegrity(content), bytes: content.length };
    });
}

/**
 * @param {ManifestEntry} file
 * @returns {string | undefined} The worker or example that the file belongs to, if any.
 */
function getPartName({ path }) {
  return path.match(/^parts-\w+\/([^._]+)/)?.[1];
}

/**
 * @param {ManifestEntry} file
 * @returns {boolean}
 */
function isPrecached(file) {
  const partName = getPartName(file);
  return partName === undefined || PRECACHED_PARTS.includes(partName);
}

/** @param {string} siteDirectory */
export function addServiceWorker(siteDirectory) {
  const files = listSiteFiles(siteDirectory);
  const partNames = files.flatMap((file) => getPartName(file) ?? []);
  checkNamesExist("PRECACHED_PARTS in scripts/site/config.js", PRECACHED_PARTS, partNames);

  const id = computeContentHash(readIndexHtml(siteDirectory) + JSON.stringify(files));
  replaceInIndexHtml(siteDirectory, "<title>", `<meta name="build" content="${id}">\n    <title>`);

  const core = files.filter(isPrecached);
  const extras = files.filter((file) => !isPrecached(file));
  const manifest = `const BUILD = ${JSON.stringify({ id, core, extras })};`;
  const source = readFileSync(SERVICE_WORKER_SOURCE, "utf8");
  writeFileSync(join(siteDirectory, "service-worker.js"), `${manifest}\n\n${source}`);
}
