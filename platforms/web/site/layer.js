// A picture that fills the window, held in one canvas or in a grid of them.

import { program } from "./program.js";
import { isShared } from "./workers.js";

/**
 * A canvas, and its place in the picture.
 * @typedef {{canvas: HTMLCanvasElement, left: number, top: number, right: number, bottom: number}} Tile
 */

// In each frame a browser may copy the whole of every canvas that shows, and most of the gauges' layer
// is clear. A tile is a whole number of points at a pixel ratio of 2 or 3, which keeps it sharp.
const SMALLEST_TILE = 192;
const MOST_ACROSS = 14;

// A canvas refuses pixels that are in shared memory, so they pass through here, some rows at a time.
// It is small enough to stay in the cache meanwhile.
const spare = new Uint8ClampedArray(1 << 18);

/**
 * @param {HTMLElement} holder It is given new canvases in place of any that it has.
 * @param {number} width
 * @param {number} height
 * @returns {Tile[]}
 */
export function layTiles(holder, width, height) {
  const side = SMALLEST_TILE * Math.ceil(Math.max(width, height) / (SMALLEST_TILE * MOST_ACROSS));
  const tiles = [];
  for (let top = 0; top < height; top += side)
    for (let left = 0; left < width; left += side) {
      const [right, bottom] = [Math.min(left + side, width), Math.min(top + side, height)];
      const canvas = document.createElement("canvas");
      Object.assign(canvas, { width: right - left, height: bottom - top, hidden: true });
      Object.assign(canvas.style, {
        left: `${(100 * left) / width}%`,
        top: `${(100 * top) / height}%`,
        width: `${(100 * canvas.width) / width}%`,
        height: `${(100 * canvas.height) / height}%`,
      });
      tiles.push({ canvas, left, top, right, bottom });
    }
  holder.replaceChildren(...tiles.map(({ canvas }) => canvas));
  return tiles;
}

/**
 * @param {Tile[]} tiles
 * @param {boolean} alpha
 * @param {ImageData} image
 * @param {number} left
 * @param {number} top
 */
function putImage(tiles, alpha, image, left, top) {
  const [right, bottom] = [left + image.width, top + image.height];
  for (const tile of tiles) {
    if (left >= tile.right || top >= tile.bottom || right <= tile.left || bottom <= tile.top)
      continue;
    const context = tile.canvas.getContext("2d", { alpha });
    if (!context) throw new Error("this browser gives no canvas to draw on.");
    context.putImageData(image, left - tile.left, top - tile.top);
  }
}

/**
 * @param {Tile[]} tiles
 * @param {boolean} alpha Whether they let the layer below show through.
 * @param {number[]} part Its left, top, width, height and pitch, and the address of its pixels.
 */
export function put(tiles, alpha, [left, top, width, height, pitch, address]) {
  const { buffer } = program.memory;
  const pixelsOf = (/** @type {number} */ row, /** @type {number} */ rows) =>
    new Uint8ClampedArray(buffer, (address >>> 0) + 4 * pitch * row, 4 * width * rows);
  const hasGaps = pitch > width;
  if (!hasGaps && !isShared(program.memory))
    return putImage(tiles, alpha, new ImageData(pixelsOf(0, height), width), left, top);
  const mostRows = Math.floor(spare.length / (4 * width));
  for (let first = 0; first < height; first += mostRows) {
    const rows = Math.min(mostRows, height - first);
    const together = hasGaps ? 1 : rows;
    for (let row = 0; row < rows; row += together)
      spare.set(pixelsOf(first + row, together), 4 * width * row);
    const copy = new ImageData(spare.subarray(0, 4 * width * rows), width);
    putImage(tiles, alpha, copy, left, top + first);
  }
}
