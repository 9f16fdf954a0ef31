// The directory in which Trunk assembles the site, and operations that the build steps share.

import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const IS_RELEASE = process.env.TRUNK_PROFILE === "release";

/** @returns {string} */
export function getStagingDirectory() {
  const directory = process.env.TRUNK_STAGING_DIR;
  if (!directory) throw new Error("TRUNK_STAGING_DIR is not set. Run scripts/build.");
  return directory;
}

/**
 * @param {string} siteDirectory
 * @returns {string}
 */
export function readIndexHtml(siteDirectory) {
  return readFileSync(join(siteDirectory, "index.html"), "utf8");
}

/**
 * Replaces the first match of `pattern` in the site's index.html, which must have one.
 * @param {string} siteDirectory
 * @param {string | RegExp} pattern
 * @param {string} replacement
 */
export function replaceInIndexHtml(siteDirectory, pattern, replacement) {
  const html = readIndexHtml(siteDirectory);
  const editedHtml = html.replace(pattern, replacement);
  if (editedHtml === html) throw new Error(`index.html has no match for ${pattern}`);
  writeFileSync(join(siteDirectory, "index.html"), editedHtml);
}

/**
 * @param {string | Buffer} content
 * @returns {string} 16 hexadecimal digits, for a file name or a build id.
 */
export function computeContentHash(content) {
  return hash("sha256", content).slice(0, 16);
}

/**
 * @param {string | Buffer} content
 * @returns {string} A digest in the syntax of subresource integrity and of security policies.
 */
export function computeIntegrity(content) {
  return `sha256-${hash("sha256", content, "base64")}`;
}
