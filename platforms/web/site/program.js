// The WebAssembly module, and the passing of text and bytes to and from it.

import { makeMemory, startWorkers } from "./workers.js";

/**
 * The functions marked EXPORT in the C. An address is a number, and so is a returned `bool`.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(address: number) => void} deallocate
 * @property {() => number} add_worker
 * @property {(entropy: bigint, canFullscreen: boolean) => number} start
 * @property {(usage: number, down: boolean) => void} on_key
 * @property {(text: number, size: number) => void} on_text
 * @property {(usage: number) => number} is_key_bound
 * @property {() => number} watched_name
 * @property {(button: number, down: boolean) => void} on_mouse_button
 * @property {(x: number, y: number) => void} on_mouse_motion
 * @property {(x: number, y: number) => void} on_pointer
 * @property {(notches: number) => void} on_wheel
 * @property {(finger: number, down: boolean, x: number, y: number) => void} on_touch
 * @property {(finger: number) => void} on_touch_cancelled
 * @property {(pad: number, button: number, value: number) => void} on_raw_button
 * @property {(pad: number, axis: number, value: number) => void} on_raw_axis
 * @property {(pad: number, way: number, down: boolean) => void} on_hat
 * @property {(pad: number, button: number, value: number) => void} on_pad_button
 * @property {(pad: number, axis: number, value: number) => void} on_pad_axis
 * @property {(pad: number) => void} on_pad_removed
 * @property {() => void} on_focus_lost
 * @property {() => void} on_back
 * @property {() => number} can_go_back
 * @property {() => number} is_flying
 * @property {() => number} is_muted
 * @property {(microseconds: number) => void} advance
 * @property {() => void} suspend
 * @property {() => void} resume
 * @property {() => number} is_unsaved
 * @property {() => number} status
 * @property {() => number} take_speech
 * @property {(message: number) => void} notify
 * @property {(bytes: number, size: number) => number} use_letters
 * @property {(width: number, height: number) => number} draw_world
 * @property {(width: number, height: number, density: number, isBlank: boolean) => number} draw_overlay
 * @property {(frames: number) => number} mix_sound
 * @property {(reply: number, text: number, size: number) => void} found_text
 * @property {(reply: number, ends: number, size: number, modified: number) => void} found_ends
 * @property {(reply: number, isPending: boolean) => void} found_nothing_yet
 * @property {(...file: number[]) => number} open_replay
 * @property {(names: number, size: number, isRehearsal: boolean) => void} open_held_files
 * @property {(bytes: number, size: number) => number} use_kept_shapes
 * @property {(error: number, message: number) => void} set_error
 * @property {(texture: number, width: number, height: number, error: number) => number} room_for_texture
 * @property {(zip: number, name: number, size: number, error: number) => number} add_zip_entry
 * @property {(buffer: number, bytes: number, size: number) => void} add_unzipped
 * @property {(reader: number, uri: number) => number} fetch_for_model
 * @property {(...part: number[]) => number} add_model_part
 * @property {() => number} most_reading_seconds
 * @property {() => number} most_triangles
 * @property {() => number} largest_file
 */

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

/** @type {Exports} */
export let program;

// The C library's snprintf brings these in, for a stream that nothing here writes to.
const BAD_DESCRIPTOR = 8;
const refuse = () => BAD_DESCRIPTOR;
const NO_FILES = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();

// A stored file may hold any bytes. In one that is not UTF-8, each byte past ASCII becomes half of
// a surrogate pair, which no sound text has alone, and so it comes back as it was.
const ESCAPE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

/** @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return decoder.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) =>
      String.fromCharCode(byte < 0x80 ? byte : ESCAPE + byte),
    ).join("");
  }
}

/** @param {string} text */
function encode(text) {
  if (!ESCAPED.test(text)) return encoder.encode(text);
  const parts = text.split(ESCAPED);
  return Uint8Array.from(
    parts.flatMap((part, i) => (i % 2 ? part.charCodeAt(0) - ESCAPE : [...encoder.encode(part)])),
  );
}

/** @param {Imports} page The functions marked IMPORT in the C. */
export async function loadProgram(page) {
  const response = await fetch(new URL("lander.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for lander.wasm.`);
  // Not streamed, since that needs a server that knows WebAssembly's media type.
  const bytes = new Uint8Array(await response.arrayBuffer());
  const memory = makeMemory(bytes);
  const module = await WebAssembly.compile(bytes).catch(() => {
    throw new Error(
      "this browser lacks WebAssembly's vector instructions, or lander.wasm is damaged.",
    );
  });
  const instance = await WebAssembly.instantiate(module, {
    page,
    env: { memory },
    wasi_snapshot_preview1: NO_FILES,
  });
  program = /** @type {Exports} */ ({ ...instance.exports, memory });
  program._initialize();
  startWorkers(module, program);
}

/**
 * An address past 2 GB arrives as a negative number. The memory may be shared, and then much of the
 * browser refuses these bytes, but takes a `slice()` of them.
 * @param {number} address
 * @param {number} [size]
 */
export const bytesAt = (address, size) =>
  new Uint8Array(program.memory.buffer, address >>> 0, size);

/**
 * @param {number} address
 * @param {number} [size] Without it, the text runs to a zero byte.
 */
export function readText(address, size) {
  const bytes = bytesAt(address, size);
  return decode(bytes.slice(0, size ?? bytes.indexOf(0)));
}

/**
 * Copies bytes into the program's memory, with a zero byte after them.
 * @param {string | Uint8Array} content
 * @returns {number} An address to deallocate.
 */
export function copyIn(content) {
  const bytes = typeof content === "string" ? encode(content) : content;
  const address = program.allocate(bytes.length + 1);
  if (address === 0) throw new Error("there is not enough memory.");
  const copy = bytesAt(address, bytes.length + 1);
  copy.set(bytes);
  copy[bytes.length] = 0;
  return address;
}

/**
 * Calls a function that takes the address and the size of some text, or of some bytes.
 * @template T
 * @param {string | Uint8Array} text
 * @param {(address: number, size: number) => T} call
 */
export function withText(text, call) {
  const bytes = typeof text === "string" ? encode(text) : text;
  const address = copyIn(bytes);
  const result = call(address, bytes.length);
  program.deallocate(address);
  return result;
}

/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */

/**
 * Calls a function that takes a name, bytes and a size for each of some files.
 * @template T
 * @param {(...values: number[]) => T} call
 * @param {...NamedBytes} files
 */
export function withFiles(call, ...files) {
  const copies = files.map(({ name, bytes }) => [copyIn(name), copyIn(bytes), bytes.length]);
  const result = call(...copies.flat());
  for (const [name, bytes] of copies) {
    program.deallocate(name);
    program.deallocate(bytes);
  }
  return result;
}
