// Named text in localStorage, which answers at once but holds only about 5 MB.

export const PREFIX = "lander/";

/**
 * Stands in while storage is blocked, so that scores still last for the visit.
 * @type {Map<string, string> | undefined}
 */
let memory;

try {
  localStorage.getItem(PREFIX);
} catch {
  memory = new Map();
}

export const isLocalBlocked = memory !== undefined;

/** @param {string} name */
export function readLocal(name) {
  return memory ? (memory.get(name) ?? null) : localStorage.getItem(PREFIX + name);
}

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

/** @param {string} name */
export function removeLocal(name) {
  if (memory) memory.delete(name);
  else localStorage.removeItem(PREFIX + name);
}

export function localNames() {
  if (memory) return [...memory.keys()];
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * The old name goes first, so that this needs no room for a second copy.
 * @param {string} name
 * @param {string} newName
 */
export function renameLocal(name, newName) {
  const text = readLocal(name);
  if (text === null || readLocal(newName) !== null) return false;
  removeLocal(name);
  if (writeLocal(newName, text)) return true;
  writeLocal(name, text);
  return false;
}
