// Files that the player chooses, or drops on the page.

import { element, notify } from "./messages.js";
import { bytesAt, program, readText, withText } from "./program.js";
import { prepareReaders, readerImports, releaseReaders } from "./readers.js";
import { shapeImports } from "./shapes.js";
import { takeTurn } from "./tabs.js";

const PATIENCE_MILLISECONDS = 1000;

const chooser = element("chooser", HTMLInputElement);

/**
 * @param {string} name
 * @param {number} line 0 where lines mean nothing.
 * @param {string} cause
 */
export function refuseFile(name, line, cause) {
  notify(line > 0 ? `${name}, line ${line}: ${cause}` : `${name}: ${cause}`);
}

/**
 * The files being opened. The program cannot wait for the browser, so all are read before it starts.
 * @type {Map<string, Uint8Array>}
 */
let held = new Map();

/** @type {import("./program.js").Imports} */
export const fileImports = {
  page_read_file(name, offset, piece, capacity) {
    const bytes = held.get(readText(name))?.subarray(offset, offset + capacity);
    if (bytes) bytesAt(piece).set(bytes);
    return bytes?.length ?? -1;
  },
  ...readerImports,
  ...shapeImports,
};

/**
 * One byte past the limit is enough for the program to refuse a file.
 * @param {File} file
 * @returns {Promise<[string, Uint8Array]>}
 */
async function read(file) {
  const start = file.slice(0, program.largest_file() + 1);
  const content = await start.arrayBuffer().catch(() => {
    throw new Error(
      `${file.name}: it cannot be read as a file; open the files in a folder instead`,
    );
  });
  return [file.name, new Uint8Array(content)];
}

/** @param {File[]} files */
async function open(files) {
  held = new Map(await Promise.all(files.map(read)));
  const names = [...held.keys(), ""].join("\0");
  /** @param {boolean} isRehearsal */
  const run = (isRehearsal) =>
    withText(names, (...text) => program.open_held_files(...text, isRehearsal));
  const sign = setTimeout(notify, PATIENCE_MILLISECONDS, "Reading the files...");
  try {
    await prepareReaders(files, () => run(true));
    await takeTurn();
    run(false);
  } finally {
    clearTimeout(sign);
    releaseReaders();
    held.clear();
  }
}

// One lot of files is opened at a time.
let lastOpening = Promise.resolve();

/** @param {FileList | null | undefined} list */
function openOrExplain(list) {
  const files = [...(list ?? [])];
  if (files.length > 0)
    lastOpening = lastOpening.then(() => open(files)).catch((error) => notify(error.message));
}

export function chooseFiles() {
  if (navigator.userActivation?.isActive === false)
    notify("The browser opens files only after a click, tap or key.");
  else chooser.click();
}

export function listenForFiles() {
  chooser.addEventListener("change", () => {
    openOrExplain(chooser.files);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openOrExplain(event.dataTransfer?.files);
  });
}
