// Fetching a WebAssembly module, and passing text and bytes to and from it.

/**
 * What memory.c gives every module.
 * @typedef {object} Module
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(address: number) => void} deallocate
 */

// The C library's snprintf brings these in, for a stream that nothing here writes to.
const BAD_DESCRIPTOR = 8;
const refuse = () => BAD_DESCRIPTOR;
export const NO_FILES = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };

/**
 * Not streamed, since that needs a server that knows WebAssembly's media type.
 * @param {string} name
 */
export async function fetchModule(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}.`);
  return new Uint8Array(await response.arrayBuffer());
}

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

/** @param {() => Module} module */
export function accessTo(module) {
  /**
   * An address past 2 GB arrives as a negative number. The memory may be shared, and then much of the
   * browser refuses these bytes, but takes a `slice()` of them.
   * @param {number} address
   * @param {number} [size]
   */
  const bytesAt = (address, size) => new Uint8Array(module().memory.buffer, address >>> 0, size);

  /**
   * @param {number} address
   * @param {number} [size] Without it, the text runs to a zero byte.
   */
  function readText(address, size) {
    const bytes = bytesAt(address, size);
    return decode(bytes.slice(0, size ?? bytes.indexOf(0)));
  }

  /**
   * Copies bytes into the module's memory, with a zero byte after them.
   * @param {string | Uint8Array} content
   * @returns {number} An address to deallocate.
   */
  function copyIn(content) {
    const bytes = typeof content === "string" ? encode(content) : content;
    const address = module().allocate(bytes.length + 1);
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
  function withText(text, call) {
    const bytes = typeof text === "string" ? encode(text) : text;
    const address = copyIn(bytes);
    const result = call(address, bytes.length);
    module().deallocate(address);
    return result;
  }

  return { bytesAt, readText, copyIn, withText };
}
