// Keys, by position.

import { hasJustLostMouse, isFlying } from "./pointer.js";
import { program } from "./program.js";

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

/**
 * In flight a player may hold Ctrl or Alt as a button, so there shortcuts belong to the game.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  if (event.metaKey || event.code === "F5" || document.querySelector("dialog[open]")) return true;
  if (isFlying() || /^(Control|Alt)/.test(event.code)) return false;
  return event.ctrlKey || event.altKey;
}

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    const usage = USAGES.get(event.code);
    if (usage === undefined || isForBrowser(event)) return;
    if (event.code !== "Tab" || isFlying()) event.preventDefault();
    // The Escape that freed the mouse has paused the game already.
    if (event.code === "Escape" && hasJustLostMouse()) return;
    if (!event.repeat) program.on_key(usage, true);
  });
  addEventListener("keyup", (event) => {
    const usage = USAGES.get(event.code);
    if (usage !== undefined) program.on_key(usage, false);
  });
}
