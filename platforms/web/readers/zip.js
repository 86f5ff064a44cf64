// Zip files, by zip.js.

import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";

/** @type {{ name: string, entries: import("@zip.js/zip.js").Entry[] } | undefined} */
let opened;

/**
 * Lists the entries or, given an `index`, unpacks one to no more than its stated size.
 * @param {{ file: File, index?: number }} request
 */
export async function read({ file, index }) {
  if (opened?.name !== file.name) {
    const reader = new ZipReader(new BlobReader(file), { filenameValidation: "tolerant" });
    opened = { name: file.name, entries: await reader.getEntries() };
  }
  if (index === undefined)
    return opened.entries.map((entry) => ({ name: entry.filename, size: entry.uncompressedSize }));
  const entry = opened.entries[index];
  const bytes = new Uint8Array(entry.uncompressedSize);
  let size = 0;
  const sink = new WritableStream({
    write(piece) {
      bytes.set(piece, size); // which throws past the end
      size += piece.length;
    },
  });
  if (!entry.directory) await entry.getData(sink, { checkSignature: true, useWebWorkers: false });
  return bytes;
}
