// The mouse and fingers.

import { isFlying, isMouseAwaited, requestLockByGesture } from "./lock.js";
import { program } from "./program.js";
import { canvas, positionOf } from "./screen.js";
import { steer } from "./steering.js";

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

// Mouse events and not pointer ones, since those do not report a second button.
function listenToMouse() {
  canvas.addEventListener("mousemove", (event) => {
    if (!isFlying()) program.on_pointer(...positionOf(event));
    else steer(event);
  });
  canvas.addEventListener("mousedown", (event) => {
    if (event.button !== 0) event.preventDefault();
    if (!isFlying()) program.on_pointer(...positionOf(event));
    if (!isMouseAwaited()) program.on_mouse_button(event.button, true);
    requestLockByGesture();
  });
  addEventListener("mouseup", (event) => {
    if (isFlying()) event.preventDefault(); // or a side button would leave the page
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
