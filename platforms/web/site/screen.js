// The two canvases, which fill the window: the world, with as many pixels as there is time for, and
// over it the menus and gauges, with the display's own.

import { element, notify } from "./messages.js";
import { program } from "./program.js";
import { Resolution, drawableSize } from "./resolution.js";
import { isShared } from "./workers.js";

export const canvas = element("screen", HTMLCanvasElement);
const overlay = element("overlay", HTMLCanvasElement);

const resolution = new Resolution();

let isOverlayBlank = true;

overlay.addEventListener("contextrestored", () => (isOverlayBlank = true));

/**
 * @param {HTMLCanvasElement} layer
 * @param {number[]} size
 * @returns {boolean} Whether the size is new, which clears the canvas.
 */
function resize(layer, [width, height]) {
  const isNew = layer.width !== width || layer.height !== height;
  if (isNew) Object.assign(layer, { width, height });
  return isNew;
}

// A canvas refuses pixels that are in shared memory, so they pass through here, some rows at a time.
// It is small enough to stay in the cache meanwhile.
const spare = new Uint8ClampedArray(1 << 18);

/**
 * @param {HTMLCanvasElement} layer
 * @param {number[]} part Its left, top, width and height, and the address of its pixels.
 */
function put(layer, [left, top, width, height, address]) {
  const context = layer.getContext("2d", { alpha: layer === overlay });
  if (!context) throw new Error("this browser gives no canvas to draw on.");
  const pixels = new Uint8ClampedArray(program.memory.buffer, address >>> 0, 4 * width * height);
  if (!isShared(program.memory))
    return context.putImageData(new ImageData(pixels, width), left, top);
  const rowSize = 4 * width;
  const stripSize = spare.length - (spare.length % rowSize);
  for (let start = 0; start < pixels.length; start += stripSize) {
    const strip = pixels.subarray(start, start + stripSize);
    spare.set(strip);
    const copy = new ImageData(spare.subarray(0, strip.length), width);
    context.putImageData(copy, left, top + start / rowSize);
  }
}

/** @type {import("./program.js").Imports} */
export const screenImports = {
  page_put_world: (...part) => put(canvas, part),
  page_put_overlay: (...part) => put(overlay, part),
};

/** @param {number} [gap] As for Resolution.record. */
export function draw(gap) {
  const bounds = canvas.getBoundingClientRect();
  const [width, height] = [bounds.width * devicePixelRatio, bounds.height * devicePixelRatio];
  resize(canvas, resolution.fit(width, height));
  const isBlank = resize(overlay, drawableSize(width, height, 1)) || isOverlayBlank;
  isOverlayBlank = false;
  const density = overlay.width / Math.max(bounds.width, 1);
  const began = performance.now();
  const isDrawn =
    program.draw_world(canvas.width, canvas.height) &&
    program.draw_overlay(overlay.width, overlay.height, density, isBlank);
  if (!isDrawn) throw new Error("there is not enough memory for the picture.");
  resolution.record(performance.now() - began, gap);
}

/** Both layers as one picture, with the world drawn afresh at the display's size. */
export function wholePicture() {
  const { width, height } = overlay;
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  resize(canvas, [width, height]);
  program.draw_world(width, height);
  for (const layer of [canvas, overlay]) picture.getContext("2d")?.drawImage(layer, 0, 0);
  return picture;
}

/**
 * Where an event falls, in pixels of the overlay.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function positionOf(event) {
  return [
    (event.clientX * overlay.width) / canvas.clientWidth,
    (event.clientY * overlay.height) / canvas.clientHeight,
  ];
}

export function toggleFullscreen() {
  if (!document.fullscreenEnabled) return notify("This browser does not offer full screen here.");
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => notify("The browser allows full screen only after a click, tap or key."));
}

const WAKE_RETRY_MILLISECONDS = 1000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

// A browser may refuse the lock until there is a gesture or more charge, and may take it back.
function requestWakeLock() {
  const request = navigator.wakeLock?.request().catch(() => undefined);
  const forget = () => request === wakeLock && (wakeLock = undefined);
  const retryLater = () => setTimeout(forget, WAKE_RETRY_MILLISECONDS);
  request?.then((lock) => (lock ? lock.addEventListener("release", retryLater) : retryLater()));
  return request;
}

/**
 * A gamepad or a replay gives the system no sign that anyone is there.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    wakeLock ??= requestWakeLock();
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
