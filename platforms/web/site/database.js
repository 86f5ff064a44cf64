// Replays in IndexedDB. Each has a small summary, and its text in the pieces in which it came, so
// that adding to it takes no longer for a long game. Every write is one transaction, and none can
// overwrite text that its writer has not seen.

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} revision Changes with each write.
 * @property {number} modified Milliseconds since 1970.
 * @property {string} ends
 */

/**
 * A replay as a tab wants it to be.
 * @typedef {object} Draft
 * @property {string} name
 * @property {string | null} [text] Null deletes it. A replay that is no draft may not have it at hand.
 * @property {number} modified
 * @property {string[]} bases The revisions that it may replace.
 * @property {number} shared How much of its start is as in the first of those.
 */

const END_LENGTH = 257; // GLIMPSE_SIZE, and one more since a character may be cut in two

/**
 * Another name with the same count and date.
 * @param {string} name
 */
export const nameBeside = (name) => name.replace("/", "/0");

/** @param {string} text */
export function endsOf(text) {
  return text.length <= 2 * END_LENGTH ? text : text.slice(0, END_LENGTH) + text.slice(-END_LENGTH);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  const request = indexedDB.open("lander", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("summaries", { keyPath: "name" });
    request.result.createObjectStore("pieces"); // by name and offset
  };
  const database = await answer(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @typedef {{ summaries: IDBObjectStore, pieces: IDBObjectStore }} Stores */

/**
 * Settles when the work is committed. After a failure the next one connects afresh.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @param {IDBTransactionDurability} [durability]
 */
async function transact(mode, work, durability) {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = (await connection).transaction(["summaries", "pieces"], mode, { durability });
  const summaries = transaction.objectStore("summaries");
  const working = work({ summaries, pieces: transaction.objectStore("pieces") });
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    working.catch((error) => reject(transaction.error ?? error));
    working.catch(() => transaction.abort()).catch(() => undefined);
  });
  return working;
}

/** @param {string} name */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/**
 * @param {Stores} stores
 * @param {string} name
 */
const textOf = async ({ pieces }, name) => (await answer(pieces.getAll(piecesOf(name)))).join("");

/** @param {string} name */
export const fetchText = (name) => transact("readonly", (stores) => textOf(stores, name));

/**
 * @param {number} [count] With this, only that many of the last by name.
 * @returns {Promise<Summary[]>}
 */
export function fetchSummaries(count) {
  return transact("readonly", async ({ summaries }) => {
    const first = count && (await answer(summaries.getAllKeys())).at(-count);
    return answer(summaries.getAll(IDBKeyRange.lowerBound(first || "")));
  });
}

/**
 * The draft's name may hold something that it was not made from. If one text then begins with the
 * other, they are one game and the longer stands, and otherwise the draft goes beside it. Doing
 * this twice does no more than doing it once.
 * @param {Draft} draft
 * @param {string} revision
 * @param {IDBTransactionDurability} durability "strict" waits for the disk.
 * @returns {Promise<{ name: string, revision?: string }>} Where it is, with no revision if more is.
 */
export function storeDraft({ name, text = null, modified, bases, shared }, revision, durability) {
  /** @param {Stores} stores */
  async function work(stores) {
    let found = await answer(stores.summaries.get(name));
    const isBase = bases.includes(found?.revision);
    if (text === null && !isBase) return { name, revision: found ? undefined : revision };
    while (text !== null && found && !isBase) {
      const stored = await textOf(stores, name);
      if (stored.startsWith(text))
        return { name, revision: stored === text ? found.revision : undefined };
      if (text.startsWith(stored)) break;
      name = nameBeside(name);
      found = await answer(stores.summaries.get(name));
    }
    const start = found && found.revision === bases[0] ? shared : 0;
    if (start === 0) stores.pieces.delete(piecesOf(name));
    if (text === null) stores.summaries.delete(name);
    else stores.summaries.put({ name, revision, modified, ends: endsOf(text) });
    if (text && start < text.length) stores.pieces.put(text.slice(start), [name, start]);
    return { name, revision };
  }
  return transact("readwrite", work, durability);
}
