// The two layers, which fill the window: the world, with as many pixels as there is time for, and
// over it the menus and gauges, with the display's own.

import { layTiles, put } from "./layer.js";
import { element, notify } from "./messages.js";
import { program } from "./program.js";
import { Resolution, drawableSize } from "./resolution.js";

export const canvas = element("screen", HTMLCanvasElement);
const world = [{ canvas, left: 0, top: 0, right: Infinity, bottom: Infinity }];

const holder = element("overlay", HTMLDivElement);
const overlay = { width: 1, height: 1, tiles: layTiles(holder, 0, 0) };

holder.addEventListener("contextrestored", () => (overlay.width = 1), { capture: true });

const resolution = new Resolution();

/**
 * @param {{width: number, height: number}} layer
 * @param {number[]} size
 * @returns {boolean} Whether the size is new, which clears a canvas.
 */
function resize(layer, [width, height]) {
  const isNew = layer.width !== width || layer.height !== height;
  if (isNew) Object.assign(layer, { width, height });
  return isNew;
}

/** @type {import("./program.js").Imports} */
export const screenImports = {
  page_is_this_thread: () => true,
  page_put_world: (...part) => put(world, false, part),
  page_put_overlay: (...part) => put(overlay.tiles, true, part),
};

function hideClearTiles() {
  for (const { canvas: tile, left, top, right, bottom } of overlay.tiles) {
    const isClear = Boolean(program.is_overlay_clear(left, top, right - left, bottom - top));
    if (isClear !== tile.hidden) tile.hidden = isClear;
  }
}

/** @param {number} [gap] As for Resolution.record. */
export function draw(gap) {
  const bounds = canvas.getBoundingClientRect();
  const [width, height] = [bounds.width * devicePixelRatio, bounds.height * devicePixelRatio];
  resize(canvas, resolution.fit(width, height));
  const isBlank = resize(overlay, drawableSize(width, height, 1));
  if (isBlank) overlay.tiles = layTiles(holder, overlay.width, overlay.height);
  const density = overlay.width / Math.max(bounds.width, 1);
  const began = performance.now();
  const isDrawn =
    program.draw_world(canvas.width, canvas.height) &&
    program.draw_overlay(overlay.width, overlay.height, density, isBlank);
  if (!isDrawn) throw new Error("there is not enough memory for the picture.");
  hideClearTiles();
  resolution.record(performance.now() - began, gap);
}

/** Both layers as one picture, with the world drawn afresh at the display's size. */
export function wholePicture() {
  const { width, height } = overlay;
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  resize(canvas, [width, height]);
  program.draw_world(width, height);
  for (const tile of [...world, ...overlay.tiles])
    picture.getContext("2d")?.drawImage(tile.canvas, tile.left, tile.top);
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
