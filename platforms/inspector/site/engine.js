// The engine, in WebAssembly. The pages only show what it gives them.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(address: number) => void} deallocate
 * @property {() => number} largest_file
 * @property {(byte: number) => number} colour_of
 * @property {(text: number, size: number) => number} open_replay
 * @property {() => number} tick_count
 * @property {(ticks: number) => number} scout_ahead
 * @property {() => number} scout_complaint
 * @property {(tick: number) => number} draw_tick
 * @property {(list: number) => number} count_draws
 * @property {(list: number, index: number) => number} find_draw
 * @property {(list: number, index: number) => number} find_rows
 * @property {(list: number, index: number) => number} name_owner
 * @property {(list: number, index: number, column: number, row: number) => number} explain
 * @property {(list: number, index: number, share: number) => number} relight
 * @property {(yaw: number, pitch: number, count: number) => number} draw_outside
 * @property {(x: number, y: number, z: number) => number} place_outside
 * @property {() => number} reset_waves
 * @property {() => number} draw_waves
 * @property {(pitch: number, heading: number) => number} draw_ship
 * @property {() => number} ship_axes
 * @property {(nose: number, belly: number, side: number) => number} place_on_ship
 * @property {(x: number, y: number, z: number) => number} place_particle
 * @property {(x: number, y: number, z: number) => number} explain_projection
 * @property {(...corners: number[]) => number} draw_triangle
 * @property {(furthest: number) => number} draw_y_buffer
 */

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Row One row of a draw. Its edges are in pixels, before any clipping.
 * @property {number} row
 * @property {number} left
 * @property {number} right One past the last column that was painted.
 * @property {number} leftEdge
 * @property {number} rightEdge
 *
 * @typedef {object} Draw
 * @property {number} index
 * @property {boolean} isTriangle
 * @property {boolean} isTile
 * @property {number} colour
 * @property {number} step
 * @property {boolean} isClipped
 * @property {boolean} isShadow
 * @property {Point[]} corners
 * @property {number[][]} views Its corners, in tiles from the eye.
 * @property {Row[]} rows
 * @property {Row[]} spans The rows on which it painted something.
 */

export const [WIDTH, HEIGHT, STEPS, TILE, EXAMPLE_TICK] = [320, 240, 13, 2 ** 24, 300];

/** @param {string} name */
const fetchPart = (name) => fetch(new URL(name, import.meta.url));

async function load() {
  // It never reads or writes a file, so nothing that it imports is ever called.
  const system = new Proxy({}, { get: () => () => 0 });
  const bytes = await (await fetchPart("engine.wasm")).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  return /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
}

export const [engine, example] = await Promise.all([
  load(),
  fetchPart("example.replay").then(async (reply) => new Uint8Array(await reply.arrayBuffer())),
]);
engine._initialize();
navigator.serviceWorker?.register("offline.js").catch(() => undefined);

/** Each colour byte, as a word of an image. */
export const PALETTE = Uint32Array.from({ length: 256 }, (_, byte) => engine.colour_of(byte));

/**
 * @param {number} address
 * @param {number} count
 */
export const wordsAt = (address, count) => new Int32Array(engine.memory.buffer, address, count);

/** @param {number} address */
export const pictureAt = (address) =>
  new Uint32Array(engine.memory.buffer, address, WIDTH * HEIGHT);

/**
 * @param {number} address
 * @returns {Point | null}
 */
export const pointAt = (address) =>
  address ? [wordsAt(address, 2)[0], wordsAt(address, 2)[1]] : null;

/** @param {number} address */
export function textAt(address) {
  const bytes = new Uint8Array(engine.memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} What is wrong, to follow the file's name, or "".
 */
export function openReplay(bytes) {
  const address = engine.allocate(bytes.length + 1);
  if (!address) return ": there is not enough memory for it";
  new Uint8Array(engine.memory.buffer, address).set(bytes);
  const complaint = textAt(engine.open_replay(address, bytes.length));
  engine.deallocate(address);
  return complaint;
}

/**
 * The layout is that of `draw` and `draw_row` in src/explain/draws.h.
 * @param {number} list
 * @param {number} index
 * @returns {Draw}
 */
function readDraw(list, index) {
  const words = wordsAt(engine.find_draw(list, index), 23);
  const [kind, owner, colour, step, isClipped, isShadow, , rowCount] = words;
  const cells = wordsAt(engine.find_rows(list, index), 5 * rowCount);
  const rows = [];
  for (let at = 0; at < cells.length; at += 5) {
    const [leftEdge, rightEdge] = [cells[at + 3] / 65536, cells[at + 4] / 65536];
    rows.push({ row: cells[at], left: cells[at + 1], right: cells[at + 2], leftEdge, rightEdge });
  }
  const corners = [[0, 1, 2], [0], []][kind];
  return {
    index,
    isTriangle: kind === 0,
    isTile: owner === 0,
    colour,
    step,
    isClipped: isClipped !== 0,
    isShadow: isShadow !== 0,
    corners: corners.map((i) => [words[8 + 2 * i], words[9 + 2 * i]]),
    views: corners.map((i) => [14, 15, 16].map((at) => words[at + 3 * i] / TILE)),
    rows,
    spans: rows.filter(({ left, right }) => left < right),
  };
}

/** @param {number} list */
export const readDraws = (list) =>
  Array.from({ length: engine.count_draws(list) }, (_, index) => readDraw(list, index));
