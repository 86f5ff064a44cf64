// Text is typed into a real field, so that a phone shows its keyboard and input methods work.

import { element } from "./messages.js";
import { program, withText } from "./program.js";

const field = element("typed", HTMLInputElement);

let isComposing = false;

/**
 * A phone shows its keyboard only if this is first called during a gesture.
 * @param {string | null} typed What the game has so far, or null if it wants no text.
 */
export function takeText(typed) {
  if (typed !== null && typed !== field.value && !isComposing) field.value = typed;
  if (field.hidden === (typed === null)) return;
  field.hidden = typed === null;
  if (field.hidden) field.blur();
  else field.focus();
}

export function listenForText() {
  field.addEventListener("input", () => withText(field.value, program.on_text));
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => (isComposing = false));
}
