// The game's storage. Replays are in IndexedDB, and the small files in localStorage, where a score
// is stored at once and however full the database is.

import { claim } from "./claims.js";
import { isLocalBlocked, readLocal, removeLocal, renameLocal, writeLocal } from "./local.js";
import { notify } from "./messages.js";
import { copyIn, program, readText, withText } from "./program.js";
import * as replays from "./replays.js";
import { REPLAYS } from "./strays.js";

// A database that takes longer than this to open is not waited for.
const PATIENCE_MILLISECONDS = 3000;

/** @param {string} name */
const isReplay = (name) => name.startsWith(REPLAYS);

/**
 * @param {number} reply
 * @param {"pending" | "failed" | undefined} reason
 */
function replyWithout(reply, reason) {
  if (reason === "pending") program.found_delay(reply);
  if (reason === "failed") program.found_fault(reply);
}

/**
 * @param {string} name
 * @param {number} reply
 */
function read(name, reply) {
  const local = isReplay(name) ? null : readLocal(name);
  const found = local !== null ? { text: local } : replays.readReplay(name);
  if (typeof found !== "object") replyWithout(reply, found);
  else withText(found.text, (text, size) => program.found_text(reply, text, size));
}

/**
 * @param {string} name
 * @param {number} reply
 */
function glimpse(name, reply) {
  const found = replays.glimpseReplay(name);
  if (typeof found !== "object") replyWithout(reply, found);
  else withText(found.ends, (ends, size) => program.found_ends(reply, ends, size, found.modified));
}

/**
 * @param {string} name
 * @param {string} text
 */
function replace(name, text) {
  if (!isReplay(name)) return writeLocal(name, text);
  replays.replaceReplay(name, text);
  return true;
}

/**
 * @param {string} name
 * @param {string} text
 */
function append(name, text) {
  if (isReplay(name)) return replays.appendToReplay(name, text);
  const earlier = readLocal(name);
  return earlier !== null && writeLocal(name, earlier + text);
}

/** @param {string} name */
const remove = (name) => (isReplay(name) ? replays.removeReplay(name) : removeLocal(name));

export async function openStore() {
  if (isLocalBlocked)
    notify("This browser blocks storage, so settings and scores will last only for this visit.");
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([replays.openReplays(), patience]);
}

/** @type {import("./program.js").Imports} */
export const storeImports = {
  store_read: (name, reply) => read(readText(name), reply),
  store_glimpse: (name, reply) => glimpse(readText(name), reply),
  store_replay_names: () => copyIn([...replays.replayNames(), ""].join("\n")),
  store_replace: (name, bytes, size) => replace(readText(name), readText(bytes, size)),
  store_append: (name, bytes, size) => append(readText(name), readText(bytes, size)),
  store_rename: (name, newName) => renameLocal(readText(name), readText(newName)),
  store_remove: (name) => remove(readText(name)),
  store_claim: (name) => claim(readText(name)),
  store_release: (name) => replays.releaseReplay(readText(name)),
  store_is_full: replays.isFull,
};
