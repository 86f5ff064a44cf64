// The game's WebAssembly module.

import { NO_FILES, accessTo, fetchModule } from "./modules.js";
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
 * @property {(left: number, top: number, width: number, height: number) => number} is_overlay_clear
 * @property {(frames: number) => number} mix_sound
 * @property {(reply: number, text: number, size: number) => void} found_text
 * @property {(reply: number, ends: number, size: number, modified: number) => void} found_ends
 * @property {(reply: number, isPending: boolean) => void} found_nothing_yet
 * @property {(...file: number[]) => number} open_replay
 * @property {(names: number, size: number, isRehearsal: boolean) => void} open_held_files
 * @property {(bytes: number, size: number) => number} use_kept_shapes
 * @property {(files: number, name: number, line: number, message: number) => void} tell_of_file
 * @property {(bytes: number, size: number) => number} read_shapes
 * @property {() => number} largest_file
 */

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */

/** @type {Exports} */
export let program;

/** @param {Imports} page The functions marked IMPORT in the C. */
export async function loadProgram(page) {
  const bytes = await fetchModule("lander.wasm");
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

export const { bytesAt, readText, copyIn, withText } = accessTo(() => program);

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
