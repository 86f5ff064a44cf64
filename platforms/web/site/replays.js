// The stored replays, as the game needs them: every call answers at once. A write is made in memory,
// and sent to the database in the background for as long as it takes.

import * as catalogue from "./catalogue.js";
import { isClaimedElsewhere, isClaimedHere, release, watchClaims } from "./claims.js";
import { deleteReplay, endsOf, fetchReplay, storeDraft } from "./database.js";
import { dropStray, leaveStray, strayNames, straysOf } from "./strays.js";

const RETRY_MILLISECONDS = 2000;
const IDLE_MILLISECONDS = 10000;

/** @typedef {import("./database.js").Draft} Draft */
/** @typedef {import("./strays.js").Stray} Stray */

/**
 * A replay that this tab has read or written.
 * @typedef {object} Copy
 * @property {Draft} draft
 * @property {"stored" | "changed" | "forgotten"} state The last keeps only its base.
 * @property {Stray} [stray] What it replaces in localStorage.
 * @property {number} usedAt
 */

/** @type {Map<string, Copy>} */
const copies = new Map();

/** @type {Map<string, "pending" | "failed">} */
const fetches = new Map();

/** @type {Set<string>} */
const deletions = new Set();

let sending = Promise.resolve();
let isSendDue = false;
let retry = 0;
let isLoaded = false;
let hasNoRoom = false;

/** @type {"early" | "due" | "asked"} */
let persistence = "early";

export const isFull = () => hasNoRoom;

// Reading

/**
 * @param {string} name
 * @param {Draft} draft
 * @param {Stray} [stray]
 */
function keepCopy(name, draft, stray) {
  /** @type {Copy} */
  const copy = { draft, state: "stored", stray, usedAt: performance.now() };
  copies.set(name, copy);
  return copy;
}

/** @param {string} name */
function forget(name) {
  const copy = copies.get(name);
  if (copy?.state !== "stored" || isClaimedHere(name)) return;
  copy.state = "forgotten";
  copy.draft = { ...copy.draft, text: "", shared: 0 };
}

function forgetIdleCopies() {
  for (const [name, { usedAt }] of copies)
    if (performance.now() - usedAt > IDLE_MILLISECONDS) forget(name);
}

/** @param {string} name */
function copyInMemory(name) {
  const copy = copies.get(name);
  return copy?.state === "forgotten" ? undefined : copy;
}

/** @param {string} name */
async function fetchCopy(name) {
  fetches.set(name, "pending");
  forgetIdleCopies();
  try {
    const found = await fetchReplay(name);
    fetches.delete(name);
    if (!found) catalogue.enter(name);
    if (!found || copyInMemory(name)) return;
    const { summary, text } = found;
    const { revision: base, modified } = summary;
    keepCopy(name, { name, base, shared: text.length, text, modified });
  } catch {
    fetches.set(name, "failed");
  }
}

/**
 * @param {string} name
 * @returns {Draft | "pending" | "failed" | undefined}
 */
export function readReplay(name) {
  if (deletions.has(name)) return undefined;
  const [stray] = copyInMemory(name) ? [] : straysOf(name);
  const copy = stray ? keepCopy(name, stray.draft, stray) : copyInMemory(name);
  if (copy) {
    copy.usedAt = performance.now();
    return copy.draft;
  }
  if (!catalogue.isCatalogued(name)) return undefined;
  if (!fetches.has(name)) fetchCopy(name);
  const progress = fetches.get(name);
  if (progress === "failed") fetches.delete(name);
  return progress;
}

/**
 * @param {string} name
 * @returns {{ ends: string, modified: number } | "pending" | "failed" | undefined}
 */
export function glimpseReplay(name) {
  if (deletions.has(name)) return undefined;
  const draft = copyInMemory(name)?.draft ?? straysOf(name)[0]?.draft;
  return draft ? { ends: endsOf(draft.text), modified: draft.modified } : catalogue.summaryOf(name);
}

export function replayNames() {
  const changed = [...copies.keys()].filter((name) => copies.get(name)?.state === "changed");
  const names = new Set([...catalogue.catalogueNames(), ...strayNames(), ...changed]);
  return [...names].filter((name) => !deletions.has(name));
}

// Writing

/**
 * @param {string} name
 * @param {Partial<Draft>} change
 */
function changeCopy(name, change) {
  const copy =
    copies.get(name) ?? keepCopy(name, { name, base: null, shared: 0, text: "", modified: 0 });
  copy.draft = { ...copy.draft, ...change, modified: Date.now() };
  copy.state = "changed";
  deletions.delete(name);
  if (persistence === "early") persistence = "due";
  sendSoon();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function replaceReplay(name, text) {
  changeCopy(name, { text, shared: 0 });
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} False unless the replay is at hand, as it is once it has been read or written.
 */
export function appendToReplay(name, text) {
  const earlier = readReplay(name);
  if (typeof earlier === "object") changeCopy(name, { text: earlier.text + text });
  return typeof earlier === "object";
}

/** @param {string} name */
export function removeReplay(name) {
  straysOf(name).forEach(dropStray);
  deletions.add(name);
  sendSoon();
}

/**
 * Another tab may now play on from the stray, so this one must not hold on to its own copy.
 * @param {string} name
 */
export async function releaseReplay(name) {
  await release(name, sending);
  const copy = copies.get(name);
  if (copy && copy.stray?.draft === copy.draft && !isClaimedHere(name)) {
    copy.state = "stored";
    forget(name);
  }
  if (straysOf(name).length > 0) sendSoon();
}

// Sending

/**
 * A game that this tab is playing may share its name with another tab's, which must stay.
 * @param {string} name
 */
async function sendDeletion(name) {
  const copy = copies.get(name);
  const ownDraft = copy?.state === "forgotten" ? undefined : copy?.draft;
  const storedName = ownDraft?.name ?? name;
  await deleteReplay(storedName, ownDraft?.base);
  catalogue.enter(storedName);
  await catalogue.refresh(storedName);
  if (deletions.delete(name)) copies.delete(name);
}

/** @param {Copy} copy */
async function sendCopy(copy) {
  const { draft, stray } = copy;
  const { summary, isExact } = await storeDraft(draft, stray ? "strict" : "default");
  const hasOnlyGrown = copy.draft.text.startsWith(draft.text);
  const isCurrent = copy.draft === draft;
  copy.draft = {
    ...copy.draft,
    name: summary.name,
    base: isExact ? summary.revision : null,
    shared: hasOnlyGrown ? draft.text.length : 0,
  };
  catalogue.enter(summary.name, summary);
  if (!isCurrent) return;
  copy.state = "stored";
  if (copy.stray) dropStray(copy.stray);
  copy.stray = undefined;
}

/**
 * A stray leaves localStorage only once it is on the disk in the database.
 * @param {string} name
 */
async function sendStrays(name) {
  for (const stray of straysOf(name).reverse()) {
    if (isClaimedElsewhere(name) || isClaimedHere(name) || deletions.has(name)) return;
    if (copies.get(name)?.state === "changed") return;
    const { summary, isExact } = await storeDraft(stray.draft, "strict");
    catalogue.enter(summary.name, summary);
    dropStray(stray);
    const copy = copies.get(name);
    if (copy?.stray?.value !== stray.value) continue;
    copy.draft = { ...copy.draft, name: summary.name, base: isExact ? summary.revision : null };
    forget(name);
  }
}

const changedCopies = () =>
  [...copies].filter(([name, { state }]) => state === "changed" && !deletions.has(name));

/**
 * Puts what the database has not yet taken into localStorage, which a closing tab can count on.
 * @returns {boolean} Whether it all fitted.
 */
export function secureReplays() {
  let hasFitted = true;
  for (const [, copy] of changedCopies()) {
    const stray = copy.stray?.draft === copy.draft ? copy.stray : leaveStray(copy.draft);
    if (stray && copy.stray && copy.stray.key !== stray.key) dropStray(copy.stray);
    copy.stray = stray ?? copy.stray;
    hasFitted &&= stray !== undefined;
  }
  return hasFitted;
}

// Deletions go first, as they make room.
async function sendAll() {
  isSendDue = false;
  /** @type {(Error | null)[]} */
  const failures = [];
  /** @param {Promise<unknown>} step */
  const attempt = (step) => step.catch((error) => failures.push(error));
  if (!isLoaded) await attempt(catalogue.loadCatalogue().then(() => (isLoaded = true)));
  for (const name of [...deletions]) await attempt(sendDeletion(name));
  for (const [, copy] of changedCopies()) await attempt(sendCopy(copy));
  for (const name of strayNames()) if (failures.length === 0) await attempt(sendStrays(name));

  const isOverQuota = failures.some((error) => error?.name === "QuotaExceededError");
  hasNoRoom = failures.length > 0 && (!secureReplays() || isOverQuota);
  clearTimeout(retry);
  if (failures.length > 0) retry = setTimeout(sendSoon, RETRY_MILLISECONDS);
}

function sendSoon() {
  if (!isSendDue) sending = sending.then(sendAll);
  isSendDue = true;
  return sending;
}

/** @param {string} name */
async function catchUpWith(name) {
  forget(name);
  await catalogue.refresh(name);
  forget(name);
  if (straysOf(name).length > 0) setTimeout(sendSoon);
}

// Firefox asks the player, so this waits for a game worth keeping, and for a break in it.
export function askToPersist() {
  if (persistence !== "due") return;
  persistence = "asked";
  navigator.storage?.persist?.().catch(() => undefined);
}

export async function openReplays() {
  catalogue.watchCatalogue(catchUpWith);
  await watchClaims(catchUpWith);
  await sendSoon();
}
