// The shapes in use, kept between visits as the program has read them, so that no reader is needed
// again. They have a database of their own, whose failure cannot cost a game.

import { answer } from "./database.js";
import { warn } from "./messages.js";
import { bytesAt, program, withText } from "./program.js";

const KEY = "shapes";

let hasChanged = false;

/**
 * Settles when the request is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 */
async function transact(mode, ask) {
  const opening = indexedDB.open("lander-shapes", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(KEY);
  const database = await answer(opening);
  const transaction = database.transaction(KEY, mode);
  const request = ask(transaction.objectStore(KEY));
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}

/** @type {import("./program.js").Imports} */
export const shapeImports = {
  page_keep_shapes(bytes, size) {
    const copy = bytesAt(bytes, size).slice();
    hasChanged = true;
    transact("readwrite", (store) => store.put(copy, KEY)).catch(() =>
      warn("The browser cannot store these shapes, so they last only for this visit."),
    );
  },
  page_forget_shapes() {
    hasChanged = true;
    transact("readwrite", (store) => store.delete(KEY)).catch(() => undefined);
  },
};

export async function useKeptShapes() {
  const bytes = await transact("readonly", (store) => store.get(KEY)).catch(() => undefined);
  if (bytes instanceof Uint8Array && !hasChanged && !withText(bytes, program.use_kept_shapes))
    warn("The shapes from your last visit cannot be read. Open their file again.");
}
