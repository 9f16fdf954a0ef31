import assert from "node:assert/strict";
import { test } from "node:test";
import { checkNamesExist, checkPatternMatchesFunction, checkProfilePackages } from "./checks.js";

/**
 * A WebAssembly module that has only a `name` section, with a module name and one function name.
 * @param {string} functionName
 */
function createModule(functionName) {
  const prefixLength = (/** @type {Iterable<number>} */ bytes) => [[...bytes].length, ...bytes];
  const encodeName = (/** @type {string} */ name) => prefixLength(Buffer.from(name));
  const section = [
    ...encodeName("name"),
    ...[0, ...prefixLength(encodeName("lda::kernel::module"))],
    ...[1, ...prefixLength([1, 0, ...encodeName(functionName)])],
  ];
  return Uint8Array.of(...Buffer.from("\0asm\x01\0\0\0"), 0, ...prefixLength(section));
}

test("checkNamesExist reports each missing name", () => {
  checkNamesExist("WORKERS", ["a"], ["a", "b"]);
  assert.throws(() => checkNamesExist("WORKERS", ["a", "c", "d"], ["a"]), /WORKERS.*: c, d$/);
});

test("checkProfilePackages rejects an override of an unknown package", () => {
  const lockFile = '[[package]]\nname = "lda"\n';
  const manifest = "[profile.release]\nlto = true\n[profile.release.package]\nlda.opt-level = 3\n";
  checkProfilePackages(manifest, lockFile);
  for (const override of [
    "formats.opt-level = 3",
    "formats = { opt-level = 3 }",
    "[profile.dev.package.formats]\nopt-level = 3",
  ]) {
    assert.throws(() => checkProfilePackages(manifest + override, lockFile), /: formats$/);
  }
});

test("checkPatternMatchesFunction matches whole function names only", () => {
  const moduleBytes = createModule("<lda[18db]::kernel::Sweeper>::refill");
  checkPatternMatchesFunction("*lda*::kernel::*", moduleBytes);
  for (const pattern of ["*lda::kernel*", "lda*", "*::sampler::*"]) {
    assert.throws(() => checkPatternMatchesFunction(pattern, moduleBytes), /matches no function/);
  }
});
