// A replay as a link's fragment: `#replay=`, then the text in zlib's format, in URL-safe base64.
// zlib's own checksum finds a link that was cut short or altered.

// A challenge goes the same way, after `#challenge=`.
const LINK_PREFIX = /^#(replay|challenge)=/i;

// In characters. It also bounds what a link can unpack to, at about 24 MB.
const LONGEST_FRAGMENT = 32000;

const CHECKSUM_SIZE = 4;

/**
 * @param {string} replay
 * @returns {Promise<string | null>} Null if the replay is too long for a link.
 */
export async function packReplay(replay) {
  const stream = new Blob([replay]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  if (packed.length > LONGEST_FRAGMENT) return null;
  const digits = btoa(String.fromCharCode(...packed));
  const prefix = replay.startsWith("lander-challenge") ? "#challenge=" : "#replay=";
  const fragment = prefix + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length <= LONGEST_FRAGMENT ? fragment : null;
}

/**
 * Mail and chat programs escape a link's characters, sometimes twice.
 * @param {string} fragment
 */
const unescaped = (fragment) =>
  fragment.replace(/%(?:25)*([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

/** @param {string} fragment */
export const isLink = (fragment) => LINK_PREFIX.test(unescaped(fragment));

/**
 * Whatever comes out before the stream ends or fails. A browser fails at the first byte past the
 * end, and drops the output of the piece that held it. So the pieces are too short to reach from
 * before the checksum to after it.
 * @param {Uint8Array} packed
 */
async function inflate(packed) {
  let offset = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (offset >= packed.length) controller.close();
      else controller.enqueue(packed.slice(offset, (offset += CHECKSUM_SIZE)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const next = async () => (await reader.read().catch(() => undefined))?.value;
  const parts = [];
  for (let part = await next(); part; part = await next()) parts.push(part);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * Adler-32, as the four characters that end a zlib stream.
 * @param {Uint8Array} bytes
 */
function checksumOf(bytes) {
  const MODULUS = 65521;
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % MODULUS;
    high = (high + low) % MODULUS;
  }
  return String.fromCharCode(high >> 8, high & 0xff, low >> 8, low & 0xff);
}

/**
 * Mail breaks long lines, and anything may be written after a link. So all that looks like a digit
 * is taken, and the text is whole if its checksum is there.
 * @param {string} fragment
 * @returns {Promise<Uint8Array | null>} Null if the link is damaged.
 */
export async function unpackReplay(fragment) {
  const text = unescaped(fragment).replace(LINK_PREFIX, "");
  const digits = text.replace(/[^\w-]/g, "").slice(0, LONGEST_FRAGMENT);
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits; // one digit makes no byte
  const packed = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = await inflate(Uint8Array.from(packed, (letter) => letter.charCodeAt(0)));
  return bytes.length > 0 && packed.includes(checksumOf(bytes)) ? bytes : null;
}
