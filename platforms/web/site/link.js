// A replay as a link's fragment: `#replay=`, then the text in zlib's format, in URL-safe base64.
// zlib's own checksum finds a link that was cut short or altered.

// A challenge goes the same way, after `#challenge=`.
export const LINK_PREFIX = /^#(replay|challenge)=/;

// In characters. It also bounds what a link can unpack to, at about 24 MB.
export const LONGEST_FRAGMENT = 32000;

const MOST_WORDS_ADDED = 8;

/**
 * @param {BlobPart} content
 * @param {CompressionStream | DecompressionStream} transform
 */
async function pipe(content, transform) {
  const stream = new Blob([content]).stream().pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {string} replay
 * @returns {Promise<string | null>} Null if the replay is too long for a link.
 */
export async function packReplay(replay) {
  const packed = await pipe(replay, new CompressionStream("deflate"));
  if (packed.length > LONGEST_FRAGMENT) return null;
  const digits = btoa(String.fromCharCode(...packed));
  const prefix = replay.startsWith("lander-challenge") ? "#challenge=" : "#replay=";
  const fragment = prefix + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length <= LONGEST_FRAGMENT ? fragment : null;
}

/**
 * Where a link may end, longest first. Mail breaks long lines, and mail and chat programs add
 * punctuation, words and parameters. Of these, "_" and "-" are also digits.
 * @param {string} fragment
 */
function possibleDigits(fragment) {
  const text = fragment.replace(LINK_PREFIX, "").replace(/%(20|0A|0D|09)/gi, " ");
  const words = text
    .replace(/(>|%3E)/gi, " ")
    .split(/[^\w\s-]/)[0]
    .trim()
    .split(/\s+/);
  const endings = words.slice(-MOST_WORDS_ADDED - 1).map((_, dropped) => {
    const digits = words.slice(0, words.length - dropped).join("");
    const marks = /[_-]{0,3}$/.exec(digits)?.[0].length ?? 0;
    return Array.from({ length: marks + 1 }, (__, cut) => digits.slice(0, digits.length - cut));
  });
  return endings.flat().filter((digits) => digits.length <= LONGEST_FRAGMENT);
}

/** @param {string} digits */
async function unpack(digits) {
  const packed = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
  return pipe(bytes, new DecompressionStream("deflate"));
}

/**
 * @param {string} fragment
 * @returns {Promise<Uint8Array | null>} Null if the link is damaged.
 */
export async function unpackReplay(fragment) {
  for (const digits of possibleDigits(fragment)) {
    const replay = await unpack(digits).catch(() => null);
    if (replay) return replay;
  }
  return null;
}
