// The canvas, which fills the window.

import { element, notify } from "./messages.js";
import { program } from "./program.js";
import { Resolution } from "./resolution.js";

export const canvas = element("screen", HTMLCanvasElement);

const context = canvas.getContext("2d", { alpha: false });
const resolution = new Resolution();

export function draw() {
  if (!context) throw new Error("this browser gives no canvas to draw on.");
  const [width, height] = resolution.fit(
    canvas.clientWidth * devicePixelRatio,
    canvas.clientHeight * devicePixelRatio,
  );
  const began = performance.now();
  const address = program.draw(width, height, width / Math.max(canvas.clientWidth, 1));
  if (address === 0) throw new Error("there is not enough memory for the picture.");
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pixels = new Uint8ClampedArray(program.memory.buffer, address, 4 * width * height);
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  resolution.record(performance.now() - began);
}

/**
 * Where an event falls, in pixels of the picture.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function positionOf(event) {
  return [
    (event.clientX * canvas.width) / canvas.clientWidth,
    (event.clientY * canvas.height) / canvas.clientHeight,
  ];
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => notify("The browser allows full screen only after a click, tap or key."));
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * A gamepad or a replay gives the system no sign that anyone is there.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
