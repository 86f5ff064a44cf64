// A replay as a link's fragment: `#replay=`, then the text in zlib's format, in URL-safe base64.
// zlib's own checksum finds a link that was cut short or altered.

export const LINK_PREFIX = "#replay=";

// In characters. It also bounds what a link can unpack to, at about 24 MB.
export const LONGEST_FRAGMENT = 32000;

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
  const fragment =
    LINK_PREFIX + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length <= LONGEST_FRAGMENT ? fragment : null;
}

/**
 * Spaces and closing punctuation, which mail and chat programs add, are passed over.
 * @param {string} fragment
 * @returns {Promise<Uint8Array | null>} Null if the link is damaged.
 */
export async function unpackReplay(fragment) {
  try {
    const digits = decodeURIComponent(fragment.slice(LINK_PREFIX.length)).replace(/[\s.,)>]/g, "");
    if (digits.length > LONGEST_FRAGMENT) return null;
    const packed = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0));
    return await pipe(bytes, new DecompressionStream("deflate"));
  } catch {
    return null;
  }
}
