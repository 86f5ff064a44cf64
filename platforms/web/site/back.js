// The browser's Back, which a phone's edge swipe and a mouse's side button also work.
//
// Away from the title the game stands on a second entry of the tab's history, and a step back from
// that is the game's to answer. It then steps forward again, and does not push a new entry:
// Chromium lets Back skip a page that pushes one without a gesture.

import { program } from "./program.js";

const [OUTSIDE, INSIDE] = ["outside", "inside"];

const MOUSE_BACK = 3;
const CLICK_MILLISECONDS = 150;

let isReturning = false;
let address = location.href;

/**
 * For each frame.
 * @param {boolean} canGoBack Whether the game has somewhere to go back to.
 */
export function guardHistory(canGoBack) {
  if (history.state === INSIDE) address = location.href;
  if (history.state === INSIDE || !canGoBack || isReturning) return;
  history.replaceState(OUTSIDE, "");
  history.pushState(INSIDE, "");
  address = location.href;
}

// Firefox keeps a mouse's side buttons from the page, and goes back at once. While the mouse is
// locked, that is taken for the button's click.
function answerBack() {
  if (!document.pointerLockElement) return program.on_back();
  program.on_mouse_button(MOUSE_BACK, true);
  setTimeout(() => program.on_mouse_button(MOUSE_BACK, false), CLICK_MILLISECONDS);
}

function onStep() {
  isReturning = false;
  if (history.state !== OUTSIDE) return;
  history.replaceState(OUTSIDE, "", address); // or a link that has been left would open again
  if (!program.can_go_back()) return history.back();
  answerBack();
  isReturning = Boolean(program.can_go_back());
  if (isReturning) history.forward();
}

// Chromium forgets the marks when a reload isolates the page, which leaves one entry too many.
function isBackFromOwnTitle() {
  const { from, entry, navigationType } = Reflect.get(self, "navigation")?.activation ?? {};
  return navigationType === "traverse" && from?.url === entry.url && from.index > entry.index;
}

export function listenForBack() {
  if (isBackFromOwnTitle()) history.back();
  addEventListener("popstate", onStep);
  addEventListener("pageshow", () => (isReturning = false));
}
