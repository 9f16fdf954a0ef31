// Checks that name-dependent build settings still match something. Cargo and wasm-opt accept a stale
// name, and the only symptom would be a slower or larger site.

/**
 * @param {string} setting The setting that lists `expectedNames`, for the error message.
 * @param {string[]} expectedNames
 * @param {string[]} actualNames
 */
export function checkNamesExist(setting, expectedNames, actualNames) {
  const missingNames = expectedNames.filter((name) => !actualNames.includes(name));
  if (missingNames.length > 0) {
    throw new Error(`${setting} lists names that do not exist: ${missingNames.join(", ")}`);
  }
}

/**
 * Checks that every package with a profile override is in the lock file.
 * @param {string} manifest The text of Cargo.toml.
 * @param {string} lockFile The text of Cargo.lock.
 */
export function checkProfilePackages(manifest, lockFile) {
  const overriddenPackages = manifest.split(/^(?=\[)/m).flatMap((table) => {
    const header = table.match(/^\[profile\.[\w-]+\.package(?:\.([\w-]+))?\]/);
    if (!header) return [];
    return header[1] ? [header[1]] : listCaptures(table, /^([\w-]+)\s*[.=]/gm);
  });
  const lockedPackages = listCaptures(lockFile, /^name = "(.*)"$/gm);
  checkNamesExist("A [profile.*.package] table in Cargo.toml", overriddenPackages, lockedPackages);
}

/**
 * Checks that a wasm-opt wildcard pattern matches a function of a WebAssembly module.
 * @param {string} pattern
 * @param {Uint8Array<ArrayBuffer>} moduleBytes
 */
export function checkPatternMatchesFunction(pattern, moduleBytes) {
  const expression = new RegExp(`^${pattern.split("*").map(RegExp.escape).join(".*")}$`);
  if (!readFunctionNames(moduleBytes).some((name) => expression.test(name))) {
    throw new Error(`The pattern --no-inline=${pattern} matches no function of its worker.`);
  }
}

/**
 * @param {string} text
 * @param {RegExp} expression
 * @returns {string[]} The first capture group of each match.
 */
function listCaptures(text, expression) {
  return Array.from(text.matchAll(expression), (match) => match[1]);
}

/**
 * Decodes the function subsection of a module's `name` section.
 * @param {Uint8Array<ArrayBuffer>} moduleBytes
 * @returns {string[]}
 */
function readFunctionNames(moduleBytes) {
  const FUNCTION_SUBSECTION_ID = 1;
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(moduleBytes), "name");
  const bytes = Buffer.from(section ?? new ArrayBuffer(0));
  let offset = 0;
  const readLeb128 = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[offset++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  };
  const readName = () => {
    readLeb128(); // The function index.
    const length = readLeb128();
    offset += length;
    return bytes.toString("utf8", offset - length, offset);
  };
  while (offset < bytes.length) {
    const subsectionId = readLeb128();
    const subsectionLength = readLeb128();
    if (subsectionId === FUNCTION_SUBSECTION_ID) {
      return Array.from({ length: readLeb128() }, readName);
    }
    offset += subsectionLength;
  }
  return [];
}
