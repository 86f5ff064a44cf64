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
 * A replay's text as a tab wants it to be.
 * @typedef {object} Draft
 * @property {string} name
 * @property {string | null} base The revision that it was made from, if any.
 * @property {number} shared How much of its start is as in that revision.
 * @property {string} text
 * @property {number} modified
 */

const END_LENGTH = 256; // GLIMPSE_SIZE

/** @param {string} text */
export function endsOf(text) {
  return text.length <= 2 * END_LENGTH ? text : text.slice(0, END_LENGTH) + text.slice(-END_LENGTH);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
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
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const summaries = transaction.objectStore("summaries");
  const working = work({ summaries, pieces: transaction.objectStore("pieces") });
  const undone = working.catch(() => transaction.abort()).catch(() => undefined);
  await Promise.all([committed, undone]);
  return working;
}

/** @param {string} name */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/**
 * @param {Stores} stores
 * @param {string} name
 * @returns {Promise<Summary | undefined>}
 */
const summaryOf = ({ summaries }, name) => answer(summaries.get(name));

/**
 * @param {Stores} stores
 * @param {string} name
 */
const textOf = async ({ pieces }, name) => (await answer(pieces.getAll(piecesOf(name)))).join("");

/** @returns {Promise<string[]>} In order. */
export async function fetchNames() {
  return (await transact("readonly", ({ summaries }) => answer(summaries.getAllKeys()))).map(
    String,
  );
}

/**
 * @param {string} first
 * @param {string} last
 * @returns {Promise<Summary[]>}
 */
export function fetchSummaries(first, last) {
  return transact("readonly", ({ summaries }) =>
    answer(summaries.getAll(IDBKeyRange.bound(first, last))),
  );
}

/** @param {string} name */
export function fetchReplay(name) {
  return transact("readonly", async (stores) => {
    const [summary, text] = await Promise.all([summaryOf(stores, name), textOf(stores, name)]);
    return summary && { summary, text };
  });
}

/**
 * @param {Stores} stores
 * @param {Draft} draft
 * @returns {Summary}
 */
function put({ summaries, pieces }, { name, shared, text, modified }) {
  const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const summary = { name, revision, modified, ends: endsOf(text) };
  if (shared === 0) pieces.delete(piecesOf(name));
  pieces.put(text.slice(shared), [name, shared]);
  summaries.put(summary);
  return summary;
}

/**
 * For a draft whose name holds something that its writer has not seen. If one text begins with the
 * other, they are one game and the longer stands. Otherwise the draft tries its name with one more
 * leading zero, which keeps its count and date. Doing this twice does no more than doing it once.
 * @param {Stores} stores
 * @param {Draft} draft
 * @returns {Promise<Outcome>}
 */
async function putBeside(stores, draft) {
  for (let name = draft.name; ; name = name.replace("/", "/0")) {
    const [summary, text] = await Promise.all([summaryOf(stores, name), textOf(stores, name)]);
    if (summary && text.startsWith(draft.text)) return { summary, isExact: text === draft.text };
    if (draft.text.startsWith(text))
      return { summary: put(stores, { ...draft, name, shared: text.length }), isExact: true };
  }
}

/**
 * Where a draft's text now is, and whether that is all that is there.
 * @typedef {{ summary: Summary, isExact: boolean }} Outcome
 */

/**
 * @param {Draft} draft
 * @param {IDBTransactionDurability} durability "strict" waits for the disk.
 * @returns {Promise<Outcome>}
 */
export function storeDraft(draft, durability) {
  /** @param {Stores} stores */
  const work = async (stores) =>
    (await summaryOf(stores, draft.name))?.revision === draft.base
      ? { summary: put(stores, draft), isExact: true }
      : putBeside(stores, draft);
  return transact("readwrite", work, durability);
}

/**
 * @param {string} name
 * @param {string | null} [base] If this is given, no other revision is deleted.
 */
export function deleteReplay(name, base) {
  return transact("readwrite", async (stores) => {
    if (base !== undefined && (await summaryOf(stores, name))?.revision !== base) return;
    stores.summaries.delete(name);
    stores.pieces.delete(piecesOf(name));
  });
}
