// The program's memory, and the workers that share it to draw on more cores. Only a page that is
// cross-origin isolated may share memory.

const USUAL_THREADS = 4; // more gain little, as memory sets the pace
const MOST_PAGES = 65536;

// How the module's import of its memory begins. Its limits follow: a byte of flags, and then the
// least and the most pages, seven bits to a byte, with the top bit set in all but a number's last.
const MEMORY_IMPORT = [...new TextEncoder().encode("\x03env\x06memory\x02")];
const MORE = 0x80;
const BYTES_OF_MOST = 3;

/**
 * WebKitGTK can be isolated and make such a memory, and yet have no way to hand it to a worker.
 * @param {number} initial
 */
function sharedMemory(initial) {
  try {
    if (self.crossOriginIsolated && self.SharedArrayBuffer && navigator.hardwareConcurrency > 1)
      return new WebAssembly.Memory({ initial, maximum: MOST_PAGES, shared: true });
  } catch {
    // A phone may refuse to set so many addresses aside.
  }
}

/**
 * Makes the memory for a module that was linked to share it. If it cannot be shared, the module's
 * import is rewritten as a plain one with no most, which saves the site a second module.
 * @param {Uint8Array} bytes
 */
export function makeMemory(bytes) {
  const start = bytes.findIndex((_, i) => MEMORY_IMPORT.every((byte, j) => bytes[i + j] === byte));
  if (start < 0) throw new Error("lander.wasm is damaged.");
  const flags = start + MEMORY_IMPORT.length;
  let last = flags;
  let initial = 0;
  do initial += (bytes[++last] & ~MORE) << (7 * (last - flags - 1));
  while (bytes[last] & MORE);

  const shared = sharedMemory(initial);
  if (shared) return shared;
  // The bytes of the most become leading zeros of the least.
  bytes[flags] = 0;
  bytes[last] |= MORE;
  bytes.fill(MORE, last + 1, last + BYTES_OF_MOST)[last + BYTES_OF_MOST] = 0;
  return new WebAssembly.Memory({ initial });
}

/** @param {WebAssembly.Memory} memory */
export const isShared = (memory) => !(memory.buffer instanceof ArrayBuffer);

/**
 * The page does the work of any that does not start.
 * @param {WebAssembly.Module} module
 * @param {import("./program.js").Exports} program
 */
export function startWorkers(module, { memory, add_worker }) {
  const threads = isShared(memory) ? Math.min(navigator.hardwareConcurrency, USUAL_THREADS) : 1;
  try {
    for (let i = 1, stack; i < threads && (stack = add_worker()) !== 0; i++)
      new Worker(new URL("painter.js", import.meta.url)).postMessage({ module, memory, stack });
  } catch {
    // The browser allows no worker here, or cannot hand it the module.
  }
}
