// Files that the player chooses, or drops on the page.

import { element, notify } from "./messages.js";
import { program, readText, withFiles } from "./program.js";

const MEGABYTE = 1 << 20;

const chooser = element("chooser", HTMLInputElement);

/**
 * @param {string} name
 * @param {number} line 0 where lines mean nothing.
 * @param {string} cause
 */
export function refuseFile(name, line, cause) {
  notify(line > 0 ? `${name}, line ${line}: ${cause}` : `${name}: ${cause}`);
}

/** @param {File} file */
async function read(file) {
  const limit = program.largest_file();
  if (file.size > limit) throw new Error(`${file.name}: it is larger than ${limit / MEGABYTE} MB`);
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: it cannot be read as a file`);
  });
  return { name: file.name, bytes: new Uint8Array(content) };
}

/**
 * @param {File} objFile
 * @param {File | undefined} mtlFile
 */
async function openObj(objFile, mtlFile) {
  const obj = await read(objFile);
  const wanted = withFiles((_name, text, size) => readText(program.material_file(text, size)), obj);
  if (wanted && !mtlFile) throw new Error(`${obj.name}: open it together with ${wanted}`);
  const mtl = mtlFile ? await read(mtlFile) : { name: "", bytes: new Uint8Array() };
  if (withFiles(program.open_obj, obj, mtl)) notify(`The shapes are now those of ${obj.name}.`);
}

/** @param {File[]} files */
async function open(files) {
  const obj = files.find((file) => /\.obj$/i.test(file.name));
  const mtl = files.find((file) => /\.mtl$/i.test(file.name));
  if (obj) return openObj(obj, mtl);
  if (mtl) throw new Error(`${mtl.name}: open it together with its OBJ file`);
  if (files.length > 1) throw new Error("Open one replay at a time.");
  const file = await read(files[0]);
  if (/\.(replay|txt)$/i.test(file.name) || !file.bytes.includes(0))
    withFiles(program.open_replay, file);
  else if (withFiles(program.open_program, file))
    notify(`The shapes are now those of ${file.name}.`);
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
