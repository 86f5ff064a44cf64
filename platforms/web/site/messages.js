// What the page itself says. Everything goes in as text, never as markup.

import { program, withText } from "./program.js";

/** @type {string[]} */
const unshown = [];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no "${id}".`);
  return found;
}

/**
 * Has the game show a message in its next frame, and tells a screen reader.
 * @param {string} message
 */
export function notify(message) {
  element("notice", HTMLElement).textContent = message;
  unshown.push(message);
}

/**
 * The same for a problem, which a screen reader gets with those that the game finds.
 * @param {string} message
 */
export function warn(message) {
  log(message);
  unshown.push(message);
}

/** @param {boolean} isAway Whether another tab has taken over. */
export function showAway(isAway) {
  element("away", HTMLElement).textContent = isAway
    ? "Lander has moved to another tab. Click or press a key to play here."
    : "";
}

export function showMessages() {
  for (const message of unshown.splice(0)) withText(message, program.notify);
}

/**
 * Tells a screen reader of a problem that the game has drawn.
 * @param {string} message
 */
export function log(message) {
  element("log", HTMLElement).textContent = message;
}

/**
 * Tells a screen reader where the player is.
 * @param {string} status
 */
export function announce(status) {
  const line = element("status", HTMLElement);
  if (line.textContent !== status) line.textContent = status;
}

const MOST_SPOKEN_LINES = 24;

/**
 * Tells a screen reader what the game has newly drawn in words, less what the page has told it.
 * @param {string} text One phrase to a line.
 */
export function speak(text) {
  if (!text) return;
  const speech = element("speech", HTMLElement);
  const told = ["notice", "log"].map((id) => element(id, HTMLElement).textContent);
  for (const line of text.split("\n"))
    if (line && !told.includes(line))
      speech.append(Object.assign(document.createElement("p"), { textContent: line }));
  while (speech.childElementCount > MOST_SPOKEN_LINES) speech.firstElementChild?.remove();
}
