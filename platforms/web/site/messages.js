// What the page itself says. Everything goes in as text, never as markup.

const NOTICE_MILLISECONDS = 8000;

let noticeTimer = 0;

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
 * Shows a message over the game for some seconds.
 * @param {string} message
 */
export function notify(message) {
  const notice = element("notice", HTMLElement);
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MILLISECONDS);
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
