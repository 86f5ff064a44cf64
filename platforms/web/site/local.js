// Named text in localStorage, which answers at once but holds only about 5 MB.

export const PREFIX = "lander/";

/** @type {Map<string, string> | undefined} Stands in for the visit while storage is blocked. */
let memory;

try {
  localStorage.getItem(PREFIX);
} catch {
  memory = new Map();
}

export const isLocalBlocked = memory !== undefined;

/** @param {string} name */
export const readLocal = (name) =>
  memory ? (memory.get(name) ?? null) : localStorage.getItem(PREFIX + name);

/** @param {string} name */
export const removeLocal = (name) => memory?.delete(name) ?? localStorage.removeItem(PREFIX + name);

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} False if there is no room.
 */
export function writeLocal(name, text) {
  try {
    if (memory) memory.set(name, text);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

export function localNames() {
  const keys = memory ? [] : Object.keys(localStorage);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {number} length */
export function hasLocalRoom(length) {
  const fits = writeLocal("room", " ".repeat(length));
  removeLocal("room");
  return fits;
}

/**
 * Writes in place of another name, which goes first so that no room is needed for both.
 * @param {string} oldName
 * @param {string} name
 * @param {string} text
 * @param {number} spare How much room must be left.
 */
export function moveLocal(oldName, name, text, spare) {
  const oldText = readLocal(oldName);
  removeLocal(oldName);
  if (hasLocalRoom(text.length + spare) && writeLocal(name, text)) return true;
  if (oldText !== null) writeLocal(oldName, oldText);
  return false;
}
