// The mouse's motion in flight, without the cursor's jumps. A browser moves the hidden cursor when
// it locks it, and puts it back when it lets go. Either can come as motion, and the second before
// the news that the lock is lost.

import { isFlying, isMouseAwaited, lockChangedAt } from "./lock.js";
import { program } from "./program.js";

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
  if (isClearOfChange && isFlying() && !isMouseAwaited()) program.on_mouse_motion(x, y);
}

/** @param {MouseEvent} event */
export function steer({ movementX: x, movementY: y }) {
  const length = Math.hypot(x, y);
  const time = performance.now();
  if (length === 0 || isMouseAwaited()) return;
  const lastLength = time - last.time < DOUBT_MILLISECONDS ? last.length : 0;
  last = { length, time };
  settleDoubt();
  if (length < LEAP.counts || length < LEAP.growth * lastLength) program.on_mouse_motion(x, y);
  else doubted = { x, y, time, timer: setTimeout(settleDoubt, DOUBT_MILLISECONDS) };
}
