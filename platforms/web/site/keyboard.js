// Keys, by position, and what they type.

import { readLocal, writeLocal } from "./local.js";
import { hasJustLostMouse, holdEscape, requestLockByGesture } from "./lock.js";
import { program } from "./program.js";
import { toggleFullscreen } from "./screen.js";

/**
 * @param {string} prefix
 * @param {string} letters
 */
const each = (prefix, letters) => [...letters].map((letter) => prefix + letter).join(" ");

// Runs of the browser's key codes, by the USB usage of the first in each.
const RUNS = {
  4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")} Enter Escape
      Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash`,
  51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${each("F", "123456789")} F10 F11 F12
       PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft
       ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
       ${each("Numpad", "1234567890")} NumpadDecimal IntlBackslash ContextMenu`,
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

const USAGES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(/\s+/).map((code, index) => [code, Number(first) + index]),
  ),
);

// What the keys of the player's keyboard type. Chromium tells. In other browsers each key is learnt
// when it is pressed, and remembered for later visits.

const LEARNT = "keyboard.txt"; // a line for each key, as "KeyW Z"

// The digits are left out, since their keys bear them even where they need Shift.
const VARYING = /^(Key.|Minus|Equal|Bracket.*|.*[sS]lash|Semicolon|.*[qQ]uote|Comma|Period)$/;

/** @type {Map<string, string>} */
const characters = new Map();

/**
 * @param {string} code
 * @returns {number} In ASCII, or 0 if it is not known.
 */
const characterAt = (code) => characters.get(code)?.charCodeAt(0) ?? 0;

/**
 * @param {string} code
 * @param {string} typed
 */
function record(code, typed) {
  if (VARYING.test(code) && /^[!-~]$/.test(typed)) characters.set(code, typed.toUpperCase());
  else characters.delete(code);
}

/** @param {KeyboardEvent} event */
function learnKey({ code, key, shiftKey, ctrlKey, altKey, metaKey }) {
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

function listenForLayout() {
  for (const [, code, typed] of (readLocal(LEARNT) ?? "").matchAll(/^(\w+) (.)$/gm))
    record(code, typed);
  addEventListener("focus", askBrowser);
  askBrowser();
}

const CODES = new Map([...USAGES].map(([code, usage]) => [usage, code]));

// A system can move these, as when Caps Lock is made into Escape, and they are taken at its word.
const MOVABLE = ["Escape", "CapsLock", "Backspace"];

/**
 * What each key that is down was taken for, by its position.
 * @type {Map<string, string>}
 */
const held = new Map();

/** @param {KeyboardEvent} event */
const codeOf = (event) => (MOVABLE.includes(event.key) ? event.key : event.code || event.key);

/** @param {number} usage */
export const keyCharacter = (usage) => characterAt(CODES.get(usage) ?? "");

/** @param {string} modifier */
const isHeldAsButton = (modifier) =>
  [...held.values()].some(
    (code) => code.startsWith(modifier) && program.is_key_bound(USAGES.get(code) ?? 0),
  );

/**
 * A shortcut is the browser's, unless its Ctrl or Alt is bound to something and held in flight.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  if (event.metaKey || event.code === "F5" || document.querySelector("dialog[open]")) return true;
  if (event.target instanceof HTMLInputElement && event.target.id === "typed")
    return event.isComposing || !["Enter", "Escape"].includes(event.key);
  if (/^(Control|Alt)/.test(event.code) || !(event.ctrlKey || event.altKey)) return false;
  return !(program.is_flying() && isHeldAsButton(event.ctrlKey ? "Control" : "Alt"));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  learnKey(event);
  if (event.altKey && event.key === "Enter") {
    event.preventDefault();
    if (!event.repeat) toggleFullscreen();
    return;
  }
  const code = codeOf(event);
  const usage = USAGES.get(code);
  if (usage === undefined || isForBrowser(event)) return;
  event.preventDefault();
  if (event.repeat) return;
  held.set(event.code, code);
  if (code === "Escape") holdEscape(true);
  // The Escape that freed the mouse has paused the game already.
  if (code === "Escape" && hasJustLostMouse()) return;
  program.on_key(usage, true);
  requestLockByGesture();
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  const code = held.get(event.code) ?? codeOf(event);
  const usage = USAGES.get(code);
  held.delete(event.code);
  if (usage !== undefined) program.on_key(usage, false);
  if (code === "Escape") holdEscape(false);
}

export function listenToKeyboard() {
  listenForLayout();
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("blur", () => held.clear());
}
