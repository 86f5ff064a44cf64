// Firefox keeps a mouse's side buttons from the page, and goes back or forward at once. So a flight
// gets an entry of its own in the tab's history, and a step back from that is the button's click.

import { isFlying } from "./lock.js";
import { program } from "./program.js";

const MOUSE_BACK = 3;
const CLICK_MILLISECONDS = 150;

export function guardHistory() {
  if (!isFlying() || history.state === "flight") return;
  history.replaceState("before flight", "");
  history.pushState("flight", "");
}

function onStep() {
  if (history.state !== "before flight") return;
  if (!isFlying()) {
    history.back();
    return;
  }
  guardHistory();
  program.on_mouse_button(MOUSE_BACK, true);
  setTimeout(() => program.on_mouse_button(MOUSE_BACK, false), CLICK_MILLISECONDS);
}

export function listenToHistory() {
  addEventListener("popstate", onStep);
}
