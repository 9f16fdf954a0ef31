// Formats that need a parser worker, directories, and the Words tab.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32, gzipSync } from "node:zlib";
import { generateDocuments } from "./support/corpora.js";
import { expect, test } from "./support/test.js";

const SHORT_RUN_LINK = "topics?seed=1&k=3&sweeps=10&pace=full";

/** A one-page PDF that shows `text` in the named font; only `F` exists. */
function buildPdf(text, font = "F") {
  const content = `BT /${font} 10 Tf 50 700 Td (${text}) Tj ET`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
  ];
  let body = "%PDF-1.4\n";
  let table = "xref\n0 6\n0000000000 65535 f \n";
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF`;
}

/** A .docx file: a zip archive of one stored part. */
function buildDocx(text) {
  const name = Buffer.from("word/document.xml");
  const part = Buffer.from(`<w:p><w:t>${text}</w:t></w:p>`);
  const encodeUint32s = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const fileHeader = encodeUint32s(0, 0x210000, crc32(part), part.length, part.length, name.length);
  const version = Buffer.from([20, 0]);
  const local = Buffer.concat([encodeUint32s(0x04034b50), version, fileHeader, name, part]);
  const entry = Buffer.concat([
    encodeUint32s(0x02014b50),
    version,
    version,
    fileHeader,
    Buffer.alloc(14),
    name,
  ]);
  const end = encodeUint32s(0x06054b50, 0, 0x10001, entry.length, local.length);
  return Buffer.concat([local, entry, end, Buffer.alloc(2)]);
}

const listLoadedParsers = (app) =>
  ["pdf", "office", "segmenter"].filter((name) =>
    app.site.requests.some((path) => path.includes(`${name}-worker`)),
  );

test("a parser panic skips one file, and parser workers load on demand", async ({ app, page }) => {
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  await app.chooseFiles({ "plain.txt.gz": gzipSync("apple pear\nplum fig") });
  await app.waitForState("done");
  expect(listLoadedParsers(app)).toEqual([]);

  await app.chooseFiles({
    "1.pdf": buildPdf("lost", "Missing"),
    "2.pdf": buildPdf("violin cello"),
    "3.pdf": buildPdf(""),
    "4.docx": buildDocx("hammer chisel"),
    "5.txt": "the of and",
  });
  await expect(page.getByTestId("omitted").getByRole("listitem")).toHaveText([
    /1\.pdf.*parser crashed/,
    /3\.pdf.*scan/,
    /5\.txt.*stop word/,
  ]);
  await expect(page.locator("[data-word]")).toHaveText(["cello", "chisel", "hammer", "violin"]);
  expect(listLoadedParsers(app)).toEqual(["pdf", "office"]);
});

test("a file that crashes the reader itself is listed, and the rest load", async ({
  app,
  page,
  context,
}) => {
  const crashScript = `{
    const read = FileReaderSync.prototype.readAsArrayBuffer;
    FileReaderSync.prototype.readAsArrayBuffer = function (file) {
      if (!file.name?.startsWith("fatal")) return read.call(this, file);
      return { get length() { throw new WebAssembly.RuntimeError("unreachable"); } };
    };
  }`;
  await context.route("**/reader-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${crashScript}` });
  });
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  await app.chooseFiles({
    "a.txt": "violin",
    "fatal-1.txt": "lost",
    "fatal-2.txt": "gone",
    "z.txt": "cello",
  });
  await expect(page.getByTestId("omitted").getByRole("listitem")).toHaveText([
    /fatal-1.*crashed/,
    /fatal-2.*crashed/,
  ]);
  await expect(page.locator("[data-word]")).toHaveText(["cello", "violin"]);
});

test("reading can be cancelled, and the current run is kept", async ({ app, page, context }) => {
  await app.openLink("topics?example=sonnets&seed=1&sweeps=5");
  await app.waitForState("done");
  const before = await app.downloadState();
  await context.route("**/reader-worker_bg.wasm", () => {});
  await app.chooseFiles({ "slow.txt": "violin cello" });
  await app.waitForState("reading");
  await app.clickTestId("cancel");
  await app.waitForState("done");
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await app.downloadState()).toBe(before);
});

test("Chinese is segmented and loses only its function words", async ({ app, page }) => {
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  await app.chooseFiles({ "notes.txt": "我们喜欢音乐和电影。\n他们的猫也喜欢音乐。" });
  await expect(page.locator("[data-word]")).toHaveText(["喜欢", "音乐", "猫", "电影"]);
  expect(listLoadedParsers(app)).toEqual(["segmenter"]);
});

test("a directory gives the same documents whether chosen or dropped", async ({
  app,
  page,
}, testInfo) => {
  const directory = testInfo.outputPath("notes");
  // More than 100 files, since a browser lists a directory in batches of that many.
  for (const [index, text] of generateDocuments(210).entries()) {
    const path = join(directory, index % 2 ? "odd" : "even", `${index}.txt`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  await page.getByTestId("folder").setInputFiles(directory);
  await app.waitForState("done");
  await expect(page.getByTestId("read")).toContainText("Labels2");
  await expect(page.getByTestId("sample")).toContainText("notes/even/0.txt");
  const expectedState = await app.downloadState();

  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  const cdpSession = await page.context().newCDPSession(page);
  const data = { items: [], files: [directory], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await cdpSession.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await app.waitForState("done");
  expect(await app.downloadState()).toBe(expectedState);
});

test("a table's detected options are shown and can be overridden", async ({ app, page }) => {
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  const table = "town;remarks\nAyr;The café was lovely\nEly;A naïve plan for the café\n";
  await app.chooseFiles({ "log.csv": Buffer.from(table, "latin1") });
  const report = page.getByTestId("read");
  await expect(report).toContainText("semicolon (guessed)");
  await expect(report).toContainText("windows-1252 (guessed)");
  await expect(page.getByTestId("sample").locator("del")).toHaveText(["The", "was"]);
  await report.getByLabel("town").click();
  await expect(page.locator("[data-word]")).toContainText(["café", "ayr"]);
  await report.getByLabel("Encoding").selectOption("windows-1251");
  await expect(page.locator("[data-word]").first()).toHaveText("cafй");
});

test("a clicked word becomes a stop word, with undo, and the chain continues", async ({
  app,
  page,
}) => {
  await app.openLink(`${SHORT_RUN_LINK}&example=sonnets`);
  await app.waitForState("done");
  const tokenCount = await app.corpus.getAttribute("data-tokens");
  const bar = page.getByTestId("word-bar");
  await page.getByTestId("word").getByText("love", { exact: true }).first().click();
  await bar.getByRole("button", { name: "Make it a stop word" }).click();
  await expect.poll(async () => (await app.getTopicWords()).flat()).not.toContain("love");
  expect([app.getUrlSettings().stop, await app.getStepCount()]).toEqual(["love", 10]);
  await bar.getByRole("button", { name: "Undo" }).click();
  await expect(app.corpus).toHaveAttribute("data-tokens", tokenCount);
  expect([app.getUrlSettings().stop, await app.getStepCount()]).toEqual([undefined, 10]);
});

test("the vocabulary is searched and sorted, and stop words come from a file", async ({
  app,
  page,
}) => {
  await app.openLink(`${SHORT_RUN_LINK}&tab=words`);
  await app.chooseFiles({ "a.txt": "pear pear pear the\nplum fig\nplum oak" });
  const vocabulary = page.getByTestId("vocabulary");
  const words = page.locator("[data-word]");
  await expect(words).toHaveText(["pear", "plum", "fig", "oak"]);
  await vocabulary.getByRole("button", { name: "Docs" }).click();
  await expect(words).toHaveText(["plum", "fig", "oak", "pear"]);

  const stopWordFile = {
    name: "stop.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("# oak\r\nFIG\r\npear\r\n"),
  };
  await page.getByTestId("stop-file").setInputFiles(stopWordFile);
  await expect(words).toHaveText(["plum", "oak"]);
  await expect(page.getByTestId("removed").last()).toHaveText("4");

  await vocabulary.getByRole("searchbox").fill("TH");
  await vocabulary.getByRole("button", { name: "the", exact: true }).click();
  await page.keyboard.press("Enter");
  await expect(words).toHaveAttribute("data-word", "kept");
});
