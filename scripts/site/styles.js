// Concatenates the style sheets. One file needs one request, and compresses to half the size.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { computeContentHash, replaceInIndexHtml } from "./staging.js";

/**
 * @param {string} path Relative to styles/.
 * @returns {string}
 */
function readStyleSheet(path) {
  return readFileSync(join("styles", path), "utf8");
}

/** @param {string} siteDirectory */
export function addStyles(siteDirectory) {
  const styles = readStyleSheet("index.css")
    .replace(/@import "(.*)";/g, (_, path) => readStyleSheet(path))
    .replace(/\/\*.*?\*\/|^ +/gms, "");
  const fileName = `styles-${computeContentHash(styles)}.css`;
  writeFileSync(join(siteDirectory, fileName), styles);
  replaceInIndexHtml(siteDirectory, '"styles.css"', `"${fileName}"`);
}
