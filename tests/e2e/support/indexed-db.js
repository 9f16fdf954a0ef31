// Direct access to the IndexedDB database in which the page stores runs.
//
// A dump is `{ version, stores: { [name]: { keyPath, records: [{ key, value }] } } }`. A Blob,
// whether a record's value or one of its fields, is encoded as `{ blobType, base64 }`.

const DATABASE_NAME = "gibbs-lab";

/** Returns a dump of the database, or `null` if the page has not created it. */
export function dumpDatabase(page) {
  return page.evaluate(async (databaseName) => {
    const awaitRequest = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const encodeValue = async (value) => {
      if (value instanceof Blob) {
        return { blobType: value.type, base64: (await value.bytes()).toBase64() };
      }
      if (value?.constructor !== Object) return value;
      const fields = {};
      for (const [name, field] of Object.entries(value)) fields[name] = await encodeValue(field);
      return fields;
    };
    if (!(await indexedDB.databases()).length) return null;
    const database = await awaitRequest(indexedDB.open(databaseName));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all(
        [store.getAllKeys(), store.getAll()].map(awaitRequest),
      );
      const encodedValues = await Promise.all(values.map(encodeValue));
      const records = keys.map((key, index) => ({ key, value: encodedValues[index] }));
      stores[name] = { keyPath: store.keyPath, records };
    }
    database.close();
    return { version: database.version, stores };
  }, DATABASE_NAME);
}

/** Creates the database from `dump` before the application first loads. */
export async function restoreDatabase({ page, site }, dump) {
  // A plain-text response gives a document of the site's origin that runs none of its code.
  const url = `${site.url}blank`;
  await page.route(url, (route) => route.fulfill({ body: "", contentType: "text/plain" }));
  await page.goto(url);
  const createDatabase = ({ databaseName, version, stores }) => {
    const decodeValue = (value) => {
      if (value?.constructor !== Object) return value;
      if ("base64" in value) {
        return new Blob([Uint8Array.fromBase64(value.base64)], { type: value.blobType });
      }
      const fields = Object.entries(value).map(([name, field]) => [name, decodeValue(field)]);
      return Object.fromEntries(fields);
    };
    const request = indexedDB.open(databaseName, version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const { key, value } of records) {
          store.put(decodeValue(value), keyPath ? undefined : key);
        }
      }
    };
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = () => reject(request.error);
    });
  };
  await page.evaluate(createDatabase, { databaseName: DATABASE_NAME, ...dump });
}

/** The sweep count and save time of each stored run. */
export function listStoredRuns(page) {
  return page.evaluate(async (databaseName) => {
    const awaitRequest = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    const database = await awaitRequest(indexedDB.open(databaseName));
    const records = await awaitRequest(database.transaction("runs").objectStore("runs").getAll());
    database.close();
    return records.map((record) => ({ sweepCount: record.sweeps, savedAt: record.saved_at }));
  }, DATABASE_NAME);
}
