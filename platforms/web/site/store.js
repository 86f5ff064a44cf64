// The game's settings, scores and replays, in localStorage.

import { notify } from "./messages.js";
import { copyIn, readText } from "./program.js";

const PREFIX = "lander/";

/**
 * Stands in while storage is blocked, so that scores still last for the visit.
 * @type {Map<string, string> | undefined}
 */
let memory;

/** @param {string} name */
function get(name) {
  return memory ? (memory.get(name) ?? null) : localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} False when storage is full, which the game itself reports.
 */
function set(name, text) {
  try {
    if (memory) memory.set(name, text);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
function remove(name) {
  if (memory) memory.delete(name);
  else localStorage.removeItem(PREFIX + name);
}

function names() {
  if (memory) return [...memory.keys()];
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * The old name goes first, so that this needs no room for a second copy.
 * @param {string} name
 * @param {string} newName
 */
function rename(name, newName) {
  const text = get(name);
  if (text === null || get(newName) !== null) return false;
  remove(name);
  if (set(newName, text)) return true;
  set(name, text);
  return false;
}

// A claim is a Web Lock, which ends with its tab. The game cannot wait for an answer, so the
// other tabs' locks are listed beforehand, whenever they may have changed.

const thisTab = `${crypto.getRandomValues(new Uint32Array(2)).join("-")} `;

/** @type {Map<string, () => void>} */
const releases = new Map();

/** @type {string[]} */
let otherLocks = [];

async function listOtherLocks() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const held = (locks?.held ?? []).map((lock) => lock.name ?? "");
  otherLocks = held.filter((lock) => !lock.startsWith(thisTab));
}

/** @param {string} name */
function claim(name) {
  if (releases.has(name)) return true;
  if (otherLocks.some((lock) => lock.endsWith(` ${PREFIX}${name}`))) return false;
  const released = new Promise((resolve) => releases.set(name, () => resolve(null)));
  navigator.locks?.request(thisTab + PREFIX + name, () => released).catch(() => undefined);
  return true;
}

/** @param {string} name */
function release(name) {
  releases.get(name)?.();
  releases.delete(name);
}

export async function openStore() {
  try {
    localStorage.getItem(PREFIX);
  } catch {
    memory = new Map();
    notify("This browser blocks storage, so settings and scores will last only for this visit.");
    return;
  }
  addEventListener("storage", listOtherLocks);
  addEventListener("focus", listOtherLocks);
  await listOtherLocks();
}

/** @type {import("./program.js").Imports} */
export const storeImports = {
  store_read(name) {
    const text = get(readText(name));
    return text === null ? 0 : copyIn(text);
  },
  store_names(prefix) {
    const wanted = names().filter((name) => name.startsWith(readText(prefix)));
    return copyIn(wanted.map((name) => `${name}\n`).join(""));
  },
  store_replace: (name, bytes, size) => set(readText(name), readText(bytes, size)),
  store_append(name, bytes, size) {
    const earlier = get(readText(name));
    return earlier !== null && set(readText(name), earlier + readText(bytes, size));
  },
  store_rename: (name, newName) => rename(readText(name), readText(newName)),
  store_remove: (name) => remove(readText(name)),
  store_claim: (name) => claim(readText(name)),
  store_release: (name) => release(readText(name)),
};
