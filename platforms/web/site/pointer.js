// The mouse and fingers.

import { isMouseWanted, isMouseAwaited, lockChangedAt, requestLockByGesture } from "./lock.js";
import { program } from "./program.js";
import { canvas, positionOf } from "./screen.js";

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

// The mouse's motion in flight, without the cursor's jumps. A browser moves the hidden cursor when
// it locks it, and puts it back when it lets go. Either can come as motion, and the second before
// the news that the lock is lost.

// A hand gathers speed, so a leap is a motion that is both long and far longer than the last one.
const LEAP = { counts: 30, growth: 4 };
const DOUBT_MILLISECONDS = 150;

let last = { length: 0, time: -Infinity };

/**
 * A leap, kept back until more motion or some time shows that the lock is still held.
 * @type {{ x: number, y: number, time: number, timer: number } | undefined}
 */
let doubted;

function settleDoubt() {
  if (!doubted) return;
  const { x, y, time, timer } = doubted;
  doubted = undefined;
  clearTimeout(timer);
  const isClearOfChange = lockChangedAt() < time - DOUBT_MILLISECONDS;
  if (isClearOfChange && isMouseWanted() && !isMouseAwaited()) program.on_mouse_motion(x, y);
}

/** @param {MouseEvent} event */
function steer({ movementX: x, movementY: y }) {
  const length = Math.hypot(x, y);
  const time = performance.now();
  if (length === 0 || isMouseAwaited()) return;
  const lastLength = time - last.time < DOUBT_MILLISECONDS ? last.length : 0;
  last = { length, time };
  settleDoubt();
  if (length < LEAP.counts || length < LEAP.growth * lastLength) program.on_mouse_motion(x, y);
  else doubted = { x, y, time, timer: setTimeout(settleDoubt, DOUBT_MILLISECONDS) };
}

// Mouse events and not pointer ones, since those do not report a second button.
function listenToMouse() {
  canvas.addEventListener("mousemove", (event) => {
    if (!isMouseWanted()) program.on_pointer(...positionOf(event));
    else steer(event);
  });
  canvas.addEventListener("mousedown", (event) => {
    if (event.button !== 0) event.preventDefault();
    if (!isMouseWanted()) program.on_pointer(...positionOf(event));
    if (!isMouseAwaited()) program.on_mouse_button(event.button, true);
    requestLockByGesture();
  });
  addEventListener("mouseup", (event) => {
    if (isMouseWanted()) event.preventDefault(); // or a side button would leave the page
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
    if (event.type === "pointercancel") program.on_touch_cancelled(event.pointerId);
    // Under the mouse's lock a finger has no position, so it only has the game let go of that.
    else if (document.pointerLockElement) program.on_touch(event.pointerId, false, 0, 0);
    else program.on_touch(event.pointerId, isDown, ...positionOf(event));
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
