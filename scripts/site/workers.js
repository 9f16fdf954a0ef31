// A Trunk build hook: builds every binary under workers/ into the site's parts/ directory.
//
// Trunk would run cargo once per worker, each time with different features, and so recompile their
// shared crates. A single invocation compiles those once and links the workers in parallel.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkNamesExist, checkPatternMatchesFunction, checkProfilePackages } from "./checks.js";
import { OPTIMIZED_WORKERS } from "./config.js";
import { getStagingDirectory, IS_RELEASE } from "./staging.js";

/** @typedef {{ name: string, executable: string }} WorkerBinary */

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} The standard output.
 */
function runProgram(program, args) {
  return execFileSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1e8,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** @returns {WorkerBinary[]} */
function compileWorkers() {
  const output = runProgram("cargo", [
    "build",
    "--workspace",
    "--exclude=gibbs-lab",
    "--bins",
    "--target=wasm32-unknown-unknown",
    "--message-format=json-render-diagnostics",
    ...(IS_RELEASE ? ["--release"] : []),
  ]);
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((message) => message.executable)
    .map(({ target, executable }) => ({ name: target.name, executable }));
}

/**
 * Runs wasm-opt on a module in place.
 * @param {string} modulePath
 * @param {string | undefined} noInlinePattern
 */
function optimizeModule(modulePath, noInlinePattern) {
  // Functions with similar names have similar code, and compress better when adjacent.
  const passes = ["-Os", "--reorder-functions-by-name"];
  if (noInlinePattern) {
    checkPatternMatchesFunction(noInlinePattern, readFileSync(modulePath));
    passes.unshift(`--no-inline=${noInlinePattern}`);
  }
  runProgram("wasm-opt", [...passes, modulePath, "--output", modulePath]);
}

/**
 * Generates a worker's script and final module, unless those of an earlier build are up to date.
 * @param {WorkerBinary} worker
 * @returns {string} The directory that holds the two files.
 */
function generateBindings({ name, executable }) {
  const outputDirectory = join(dirname(executable), "bindings", name);
  const optimization = IS_RELEASE && OPTIMIZED_WORKERS.find((worker) => worker.name === name);
  const fingerprintPath = `${outputDirectory}.fingerprint`;
  const fingerprint = JSON.stringify([
    statSync(executable).mtimeMs,
    statSync(import.meta.filename).mtimeMs,
    optimization,
    process.env.WASM_OPT_VERSION,
  ]);
  if (existsSync(fingerprintPath) && readFileSync(fingerprintPath, "utf8") === fingerprint) {
    return outputDirectory;
  }

  mkdirSync(outputDirectory, { recursive: true });
  writeFileSync(fingerprintPath, "");
  runProgram("wasm-bindgen", [
    "--target=no-modules",
    "--no-typescript",
    `--out-dir=${outputDirectory}`,
    // wasm-opt needs the function names, and removes them itself.
    ...(IS_RELEASE && !optimization ? ["--remove-name-section"] : []),
    executable,
  ]);
  if (optimization) {
    optimizeModule(join(outputDirectory, `${name}_bg.wasm`), optimization.noInlinePattern);
  }
  writeFileSync(fingerprintPath, fingerprint);
  return outputDirectory;
}

const partsDirectory = join(getStagingDirectory(), "parts");
checkProfilePackages(readFileSync("Cargo.toml", "utf8"), readFileSync("Cargo.lock", "utf8"));
const workers = compileWorkers();
checkNamesExist(
  "OPTIMIZED_WORKERS in scripts/site/config.js",
  OPTIMIZED_WORKERS.map(({ name }) => name),
  workers.map(({ name }) => name),
);
for (const worker of workers) {
  cpSync(generateBindings(worker), partsDirectory, { recursive: true });
}
