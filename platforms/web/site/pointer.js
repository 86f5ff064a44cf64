// The mouse, with its lock, and fingers.

import { program } from "./program.js";
import { canvas, positionOf } from "./screen.js";

const ESCAPE_MILLISECONDS = 100;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

let isLockWanted = false;
let lostAt = -Infinity;

export const isFlying = () => isLockWanted;

export const hasJustLostMouse = () => performance.now() - lostAt < ESCAPE_MILLISECONDS;

const isLocked = () => document.pointerLockElement === canvas;

// If the browser refuses, the free mouse still steers, and the next click asks again.
function lock() {
  if (isLockWanted && !isLocked()) canvas.requestPointerLock?.()?.catch(() => undefined);
}

/** @param {boolean} wanted */
export function captureMouse(wanted) {
  if (wanted === isLockWanted) return;
  isLockWanted = wanted;
  if (wanted) lock();
  else if (isLocked()) document.exitPointerLock();
}

function onLockChange() {
  if (isLocked() && !isLockWanted) document.exitPointerLock();
  if (!isLocked() && isLockWanted) {
    lostAt = performance.now();
    program.on_focus_lost();
  }
}

// Mouse events and not pointer ones, since those do not report a second button.
function listenToMouse() {
  document.addEventListener("pointerlockchange", onLockChange);
  canvas.addEventListener("mousemove", (event) => {
    if (isLockWanted) program.on_mouse_motion(event.movementX, event.movementY);
    else program.on_pointer(...positionOf(event));
  });
  canvas.addEventListener("mousedown", (event) => {
    if (event.button !== 0) event.preventDefault();
    lock();
    if (!isLockWanted) program.on_pointer(...positionOf(event));
    program.on_mouse_button(event.button, true);
  });
  addEventListener("mouseup", (event) => {
    if (isLockWanted) event.preventDefault(); // or a side button would leave the page
    program.on_mouse_button(event.button, false);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

// A touchpad scrolls by a few pixels at a time.
function listenToWheel() {
  let notches = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    notches += event.deltaY / (isInPixels ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
    if (Math.abs(notches) >= 1) program.on_wheel(Math.trunc(notches));
    notches %= 1;
  };
  canvas.addEventListener("wheel", onWheel, { passive: true });
}

function listenToFingers() {
  /** @type {Set<number>} */
  const fingers = new Set();
  /** @param {PointerEvent} event */
  const onFinger = (event) => {
    if (event.type === "pointerdown" && event.pointerType !== "mouse") fingers.add(event.pointerId);
    if (!fingers.has(event.pointerId)) return;
    event.preventDefault();
    const isDown = event.type === "pointerdown" || event.type === "pointermove";
    if (!isDown) fingers.delete(event.pointerId);
    program.on_touch(event.pointerId, isDown, ...positionOf(event));
  };
  canvas.addEventListener("pointerdown", onFinger);
  canvas.addEventListener("pointermove", onFinger);
  canvas.addEventListener("pointerup", onFinger);
  canvas.addEventListener("pointercancel", onFinger);
  // Stops the mouse events that a tap would make, and Safari's magnifier.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  // A finger lifting has the menus laid out for fingers now, and not under the first real one.
  if (matchMedia("(pointer: coarse)").matches) program.on_touch(0, false, 0, 0);
}

export function listenToPointers() {
  listenToMouse();
  listenToWheel();
  listenToFingers();
}
