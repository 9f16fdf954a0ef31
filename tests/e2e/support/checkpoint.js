// The container format of `.gibbslab` files, as docs/formats.md specifies it.

import { crc32 } from "node:zlib";

/** The signature and the format version. */
const HEADER_LENGTH = 12;
const JSON_TAGS = ["DOCS", "PAGE", "SETS", "STAT", "VOCA", "NOTE", "HIST", "CLOU"];

/** Splits `file` into `{ tag, payload }` sections. A JSON payload is parsed; others are bytes. */
export function parseSections(file) {
  return splitSections(file).map(({ tag, payload }) => ({
    tag,
    payload: JSON_TAGS.includes(tag) ? JSON.parse(payload) : payload,
  }));
}

/** The parsed payload of the first section with `tag`. */
export function readSection(file, tag) {
  return parseSections(file).find((section) => section.tag === tag).payload;
}

/** A copy of `file` in which `editText` has rewritten the section with `tag`, with a valid CRC. */
export function editSection(file, tag, editText) {
  const sections = splitSections(file).map((section) =>
    section.tag === tag
      ? { tag, payload: Buffer.from(editText(String(section.payload))) }
      : section,
  );
  return Buffer.concat([file.subarray(0, HEADER_LENGTH), ...sections.map(encodeSection)]);
}

function splitSections(file) {
  const sections = [];
  for (let offset = HEADER_LENGTH; offset < file.length;) {
    const payloadStart = offset + 8;
    const payloadEnd = payloadStart + file.readUInt32LE(offset + 4);
    const tag = file.toString("ascii", offset, offset + 4);
    sections.push({ tag, payload: file.subarray(payloadStart, payloadEnd) });
    offset = payloadEnd + 4;
  }
  return sections;
}

function encodeSection({ tag, payload }) {
  const body = Buffer.concat([Buffer.from(tag), encodeUint32(payload.length), payload]);
  return Buffer.concat([body, encodeUint32(crc32(body))]);
}

function encodeUint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}
