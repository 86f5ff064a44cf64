// What the keys of the player's keyboard type. Chromium tells. In other browsers each key is learnt
// when it is pressed, and remembered for later visits.

import { readLocal, writeLocal } from "./local.js";

const LEARNT = "keyboard.txt"; // a line for each key, as "KeyW Z"

// The digits are left out, since their keys bear them even where they need Shift.
const VARYING = /^(Key.|Minus|Equal|Bracket.*|.*[sS]lash|Semicolon|.*[qQ]uote|Comma|Period)$/;

/** @type {Map<string, string>} */
const characters = new Map();

/**
 * @param {string} code
 * @returns {number} In ASCII, or 0 if it is not known.
 */
export const characterAt = (code) => characters.get(code)?.charCodeAt(0) ?? 0;

/**
 * @param {string} code
 * @param {string} typed
 */
function record(code, typed) {
  if (VARYING.test(code) && /^[!-~]$/.test(typed)) characters.set(code, typed.toUpperCase());
  else characters.delete(code);
}

/** @param {KeyboardEvent} event */
export function learnKey({ code, key, shiftKey, ctrlKey, altKey, metaKey }) {
  if ((shiftKey && !/^[A-Z]$/.test(key)) || ctrlKey || altKey || metaKey) return;
  const before = characterAt(code);
  record(code, key);
  if (characterAt(code) !== before && !("keyboard" in navigator))
    writeLocal(LEARNT, [...characters].map((pair) => pair.join(" ")).join("\n"));
}

/** @typedef {{ keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }} WithKeyboard */

// A frame that embeds the page may forbid this.
async function askBrowser() {
  const { keyboard } = /** @type {WithKeyboard} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((typed, code) => record(code, typed));
}

export function listenForLayout() {
  for (const [, code, typed] of (readLocal(LEARNT) ?? "").matchAll(/^(\w+) (.)$/gm))
    record(code, typed);
  addEventListener("focus", askBrowser);
  askBrowser();
}
