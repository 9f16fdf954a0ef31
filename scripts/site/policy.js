// The content security policy, which forbids loading from or connecting to any other origin.
// Workers start from a blob: URL, so they inherit it.

import { computeIntegrity, readIndexHtml, replaceInIndexHtml } from "./staging.js";

/** @param {string} siteDirectory */
export function addSecurityPolicy(siteDirectory) {
  // Trunk loads the page's WebAssembly from an inline script, which is allowed by its hash.
  const scriptHashes = Array.from(
    readIndexHtml(siteDirectory).matchAll(/<script[^>]*>(.*?)<\/script>/gs),
    ([, script]) => `'${computeIntegrity(script)}'`,
  );
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${scriptHashes.join(" ")}`,
    "worker-src 'self' blob:",
    "connect-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  replaceInIndexHtml(siteDirectory, /<meta charset[^>]*>/, `$&\n    ${tag}`);
}
