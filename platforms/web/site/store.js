// The game's storage. Replays are in IndexedDB, and the small files in localStorage, where a score
// is stored at once and however full the database is.

import { noteGame, noteShortfall, postponeAdvice, trouble } from "./advice.js";
import { moveLocal, readLocal, removeLocal, writeLocal } from "./local.js";
import { copyIn, program, readText, withText } from "./program.js";
import { findReplay, health, readReplay, replayNames, writeReplay } from "./replays.js";
import { isPassedOver } from "./tabs.js";

/** @type {Record<string, number>} Where the program has each of the few texts of trouble. */
const addresses = { "": 0 };

/** @param {string} name */
const isReplay = (name) => name.startsWith("replays/");

/** @param {string} name */
const textAtHand = (name) => (isReplay(name) ? findReplay(name)?.text : readLocal(name)) ?? null;

/**
 * A tab that has been passed over would undo another's writes, so its game must hold on to them.
 * @param {string} name
 * @param {string} text
 */
function replace(name, text) {
  if (isReplay(name)) {
    writeReplay(name, text);
    noteGame();
    return true;
  }
  if (isPassedOver()) return false;
  if (writeLocal(name, text)) return true;
  noteShortfall(name.length + text.length - (readLocal(name)?.length ?? 0));
  return false;
}

/** @type {import("./program.js").Imports} */
export const storeImports = {
  store_read(name, reply) {
    const text = isReplay(readText(name)) ? null : readLocal(readText(name));
    const found = text === null ? readReplay(readText(name)) : { text };
    if (typeof found === "string") program.found_nothing_yet(reply, found === "pending");
    else if (found) withText(found.text, (...bytes) => program.found_text(reply, ...bytes));
  },
  store_glimpse(name, reply) {
    const found = findReplay(readText(name));
    if (found)
      withText(found.ends, (...ends) => program.found_ends(reply, ...ends, found.modified));
  },
  store_replay_names: () => copyIn([...replayNames(), ""].join("\n")),
  store_is_listed: () => health.listed === "whole",
  store_replace: (_, name, bytes, size) => replace(readText(name), readText(bytes, size)),
  store_append(_, name, bytes, size) {
    const earlier = textAtHand(readText(name));
    return earlier !== null && replace(readText(name), earlier + readText(bytes, size));
  },
  store_rename(_, ...names) {
    const [name, newName] = names.map((address) => readText(address));
    const text = readLocal(name);
    return text !== null && readLocal(newName) === null && moveLocal(name, newName, text, 0);
  },
  store_remove(_, name) {
    if (isReplay(readText(name))) writeReplay(readText(name), null);
    else removeLocal(readText(name));
    return true;
  },
  store_backdate(_, name, modified) {
    const text = textAtHand(readText(name));
    if (text !== null) writeReplay(readText(name), text, Number(modified));
    postponeAdvice(); // whoever restores a backup has one
  },
  store_trouble() {
    const text = trouble();
    return (addresses[text] ??= copyIn(text));
  },
};
