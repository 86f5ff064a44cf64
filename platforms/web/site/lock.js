// Pointer lock. A browser grants it only after a click or a key other than Escape, takes it away
// at Escape, and then refuses it for a while.

import { notify } from "./messages.js";
import { program } from "./program.js";
import { canvas } from "./screen.js";

// Chromium's refusal lasts 1.25 s.
const COOL_DOWN_MILLISECONDS = 1500;
const ESCAPE_MILLISECONDS = 100;
const MOST_REFUSALS = 2;

let isWanted = false;
let isHeld = false;
let isLettingGo = false;
let isEscapeDown = false;
let lostAt = -Infinity;
let changedAt = -Infinity;
let retry = 0;

// The requests in a row that should have been granted, and were not.
let refusals = 0;

/** @type {{ isDue: boolean } | undefined} */
let request;

const isPossible = () => "requestPointerLock" in canvas && refusals < MOST_REFUSALS;

export const isMouseWanted = () => isWanted;

export const isMouseAwaited = () => isWanted && !isLocked() && isPossible();

export const hasJustLostMouse = () => performance.now() - lostAt < ESCAPE_MILLISECONDS;

const isLocked = () => isHeld && !isLettingGo;

/** Changes whenever the lock comes or goes. */
export const lockChangedAt = () => changedAt;

const coolDown = () => lostAt + COOL_DOWN_MILLISECONDS - performance.now();

function requestLock() {
  if (!isWanted || isHeld || isEscapeDown || request || !canvas.requestPointerLock) return;
  clearTimeout(retry);
  if (coolDown() > 0) retry = setTimeout(requestLock, coolDown());
  request = { isDue: false };
  canvas.requestPointerLock()?.catch(() => undefined);
}

// For a click or a key press, which is when a browser ought to grant the lock.
export function requestLockByGesture() {
  requestLock();
  if (request && coolDown() <= 0) request.isDue = true;
}

/**
 * A lock that is granted while Escape is down would be lost again when it comes up.
 * @param {boolean} isDown
 */
export function holdEscape(isDown) {
  isEscapeDown = isDown;
  if (!isDown) setTimeout(requestLock, ESCAPE_MILLISECONDS);
}

function letGo() {
  isLettingGo = true;
  document.exitPointerLock();
}

/** @param {boolean} wanted */
export function captureMouse(wanted) {
  if (wanted !== isWanted) {
    isWanted = wanted;
    if (wanted) requestLock();
    else if (isHeld) letGo();
  }
  return isMouseAwaited();
}

function onChange() {
  request = undefined;
  changedAt = performance.now();
  isHeld = document.pointerLockElement === canvas;
  if (isHeld) {
    refusals = 0;
    if (!isWanted) letGo();
  } else if (isLettingGo) {
    isLettingGo = false;
    requestLock();
  } else if (isWanted) {
    lostAt = performance.now();
    program.on_focus_lost();
  }
}

function onRefusal() {
  if (request?.isDue && ++refusals === MOST_REFUSALS)
    notify("This browser will not lock the mouse, so it steers only within the window.");
  request = undefined;
}

export function listenForLock() {
  document.addEventListener("pointerlockchange", onChange);
  document.addEventListener("pointerlockerror", onRefusal);
  addEventListener("blur", () => (isEscapeDown = false));
}
