// Files that the player chooses, or drops on the page.

import { element, notify } from "./messages.js";
import { program, withText } from "./program.js";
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

export const fileImports = { ...readerImports, ...shapeImports };

/** @param {File[]} files */
async function open(files) {
  const names = [...new Set(files.map((file) => file.name)), ""].join("\0");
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
