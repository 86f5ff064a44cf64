// The worker in which the libraries read a player's files. Each is fetched when it is first asked
// for. site/readers.js asks one thing at a time, and stops a worker that takes too long.

import { Refusal } from "./parts.js";

/** @type {Record<string, () => Promise<{ read: (request: never) => unknown }>>} */
const READERS = {
  glTF: () => import("./gltf.js"),
  STL: () => import("./stl.js"),
  zip: () => import("./zip.js"),
};

/**
 * With none of these, the file is damaged.
 * @typedef {{ value?: unknown, refusal?: string, isUnfetched?: boolean, isLeftOut?: boolean }} Reply
 */

/** @returns {Promise<Reply>} */
async function answer(/** @type {{ format: string }} */ request) {
  const reader = await READERS[request.format]().catch(() => undefined);
  if (!reader) return { isUnfetched: true };
  try {
    return { value: await reader.read(/** @type {never} */ (request)) };
  } catch (error) {
    if (!(error instanceof Refusal)) return {};
    return error.message ? { refusal: error.message } : { isUnfetched: true };
  }
}

onmessage = async ({ data }) => postMessage(await answer(data));
