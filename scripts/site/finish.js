// Trunk's post-build hook. Adds the styles, fonts and examples, binds the page to the workers of the
// same build, and gives a release build its content security policy and service worker.

import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { loadExamples } from "./examples.js";
import { addServiceWorker } from "./offline.js";
import { addSecurityPolicy } from "./policy.js";
import {
  computeContentHash,
  getStagingDirectory,
  IS_RELEASE,
  replaceInIndexHtml,
} from "./staging.js";
import { addStyles } from "./styles.js";

const FONT_PACKAGE = "node_modules/@fontsource-variable/source-sans-3";

/** @param {string} siteDirectory */
function addFonts(siteDirectory) {
  mkdirSync(join(siteDirectory, "fonts"), { recursive: true });
  copyFileSync(join(FONT_PACKAGE, "LICENSE"), join(siteDirectory, "fonts/LICENSE.txt"));
  for (const subset of ["latin", "latin-ext"]) {
    const sourcePath = join(FONT_PACKAGE, `files/source-sans-3-${subset}-wght-normal.woff2`);
    copyFileSync(sourcePath, join(siteDirectory, `fonts/${subset}.woff2`));
  }
}

/** @param {string} siteDirectory */
function addExamples(siteDirectory) {
  for (const [name, columns] of Object.entries(loadExamples())) {
    writeFileSync(join(siteDirectory, `parts/${name}.json`), JSON.stringify(columns));
  }
}

/**
 * The file names of workers and examples have no content hash, so their directory gets one.
 * @param {string} siteDirectory
 */
function addHashToPartsDirectory(siteDirectory) {
  const fileNames = readdirSync(join(siteDirectory, "parts")).sort();
  const contents = fileNames.map((name) => readFileSync(join(siteDirectory, "parts", name)));
  const directoryName = `parts-${computeContentHash(Buffer.concat(contents))}`;
  renameSync(join(siteDirectory, "parts"), join(siteDirectory, directoryName));
  replaceInIndexHtml(siteDirectory, 'content="parts"', `content="${directoryName}"`);
}

const siteDirectory = getStagingDirectory();
addStyles(siteDirectory);
addFonts(siteDirectory);
addExamples(siteDirectory);
addHashToPartsDirectory(siteDirectory);
if (IS_RELEASE) {
  addSecurityPolicy(siteDirectory);
  addServiceWorker(siteDirectory);
}
