// Which tab is playing which game. A claim is a Web Lock, which ends with its tab. The game cannot
// wait for an answer, so the other tabs' locks are listed beforehand, whenever they may have
// changed. A lock is named as in 1.0, whose tabs may still be open.

import { PREFIX } from "./local.js";

const thisTab = `${crypto.getRandomValues(new Uint32Array(2)).join("-")} `;
const otherTabs = new BroadcastChannel(`${PREFIX}claims`);

/** @type {Set<string>} */
const claimed = new Set();

/** @type {Map<string, () => void>} */
const unlockers = new Map();

/**
 * The name that each lock of the other tabs is for.
 * @type {Map<string, string>}
 */
const otherLocks = new Map();

/** @type {(name: string) => Promise<void>} */
let catchUpWith;

/** @param {string} name */
export const isClaimedHere = (name) => claimed.has(name);

/** @param {string} name */
export const isClaimedElsewhere = (name) => [...otherLocks.values()].includes(name);

/** @param {string} name */
function lock(name) {
  if (!claimed.has(name) || unlockers.has(name)) return;
  const unlocked = new Promise((resolve) => unlockers.set(name, () => resolve(null)));
  const hold = () => {
    otherTabs.postMessage(null);
    return unlocked;
  };
  navigator.locks?.request(thisTab + PREFIX + name, hold).catch(() => undefined);
}

/**
 * A claim that is given up within the same frame was only a question, and takes no lock.
 * @param {string} name
 */
export function claim(name) {
  if (!claimed.has(name) && isClaimedElsewhere(name)) return false;
  claimed.add(name);
  queueMicrotask(() => lock(name));
  return true;
}

/**
 * @param {string} name
 * @param {Promise<unknown>} written Other tabs are kept off until then.
 */
export async function release(name, written) {
  claimed.delete(name);
  await written;
  if (claimed.has(name)) return;
  unlockers.get(name)?.();
  unlockers.delete(name);
}

/**
 * @param {string} lockName
 * @param {string} name
 */
async function watchLock(lockName, name) {
  otherLocks.set(lockName, name);
  await navigator.locks.request(lockName, { mode: "shared" }, () => undefined);
  await catchUpWith(name);
  otherLocks.delete(lockName);
  await listOtherLocks();
}

async function listOtherLocks() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  for (const { name: lockName = "", mode } of locks?.held ?? []) {
    const [, name] = lockName.split(` ${PREFIX}`);
    const isNew = !lockName.startsWith(thisTab) && !otherLocks.has(lockName);
    if (name && mode === "exclusive" && isNew) watchLock(lockName, name);
  }
}

/** @param {typeof catchUpWith} onRelease Is awaited before another tab's claim counts as over. */
export async function watchClaims(onRelease) {
  catchUpWith = onRelease;
  otherTabs.addEventListener("message", listOtherLocks);
  addEventListener("storage", listOtherLocks);
  addEventListener("focus", listOtherLocks);
  await listOtherLocks();
}
