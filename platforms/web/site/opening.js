// Files that the player chooses, or drops on the page.

import { element, notify } from "./messages.js";
import { bytesAt, copyIn, program, readText } from "./program.js";
import { takeTurn } from "./tabs.js";

const chooser = element("chooser", HTMLInputElement);

/**
 * @param {string} name
 * @param {number} line 0 where lines mean nothing.
 * @param {string} cause
 */
export function refuseFile(name, line, cause) {
  notify(line > 0 ? `${name}, line ${line}: ${cause}` : `${name}: ${cause}`);
}

/** @typedef {{ bytes: Uint8Array, picture?: ImageBitmap }} HeldFile */

/**
 * The files being opened. The program cannot wait for the browser, so all are read before it starts.
 * @type {Map<string, HeldFile>}
 */
let held = new Map();

/** @type {import("./program.js").Imports} */
export const fileImports = {
  page_read_file(name, offset, piece, capacity) {
    const bytes = held.get(readText(name))?.bytes.subarray(offset, offset + capacity);
    if (bytes) bytesAt(piece).set(bytes);
    return bytes?.length ?? -1;
  },
  page_decode_png(name, width, height, pixels) {
    const picture = held.get(readText(name))?.picture;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!picture || !context) return false;
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    bytesAt(pixels).set(data);
    return true;
  },
};

/**
 * One byte past the limit is enough for the program to refuse a file.
 * @param {File} file
 * @param {boolean} mayBeTexture
 * @returns {Promise<[string, HeldFile]>}
 */
async function read(file, mayBeTexture) {
  const start = file.slice(0, program.largest_file() + 1);
  const content = await start.arrayBuffer().catch(() => {
    throw new Error(
      `${file.name}: it cannot be read as a file; open the files in a folder instead`,
    );
  });
  const picture = mayBeTexture ? await createImageBitmap(file).catch(() => undefined) : undefined;
  return [file.name, { bytes: new Uint8Array(content), picture }];
}

/** @param {File[]} files */
async function open(files) {
  const contents = await Promise.all(files.map((file) => read(file, files.length > 1)));
  await takeTurn();
  held = new Map(contents);
  const names = new TextEncoder().encode([...held.keys(), ""].join("\0"));
  const address = copyIn(names);
  program.open_held_files(address, names.length);
  program.deallocate(address);
  for (const { picture } of held.values()) picture?.close();
  held.clear();
}

/** @param {FileList | null | undefined} files */
function openOrExplain(files) {
  if (files?.length) open([...files]).catch((error) => notify(error.message));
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
