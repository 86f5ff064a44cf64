// The stored replays, as the game needs them: every call answers at once. A write makes a draft in
// memory, which is sent to the database in the background. A draft that must wait, because the
// database fails or the tab is leaving, is parked in localStorage for whichever tab comes next.

import { endsOf, fetchSummaries, fetchText, nameBeside, storeDraft } from "./database.js";
import { isLocalBlocked, localNames, moveLocal, readLocal, removeLocal } from "./local.js";

// In milliseconds.
const PATIENCE = 2500; // for the database to answer
const RETRY = 2000;
const IDLE = 5000; // after which a text need not stay at hand

const FIRST_LISTED = 250; // the title does not wait for more games than this
const SPARE = 65536; // what parked drafts leave of localStorage, for settings and scores

// A parked draft is under "unsent/", after a line that gives its bases and its time. Release 1.0
// kept every replay in localStorage, under its bare name and with no such line.
const PARKED = /^(unsent\/(?:[\d-]+\/)?)?(replays\/.*)/s;

/**
 * @typedef {object} Upkeep
 * @property {string} ends
 * @property {boolean} [isDraft] The database does not have it as it is.
 * @property {string} [key] Where it was last parked.
 * @property {boolean} [isParked] It has not changed since.
 * @property {"pending" | "failed"} [fetch]
 * @property {number} [usedAt]
 * @typedef {import("./database.js").Draft & Upkeep} Replay
 * @typedef {"full" | "silent" | undefined} Fault
 */

/** @type {Map<string, Replay>} */
const replays = new Map();

export const health = {
  fault: /** @type {Fault} */ (undefined),
  isExposed: false, // because of the fault, some draft is only in memory
  listed: /** @type {"none" | "part" | "old" | "whole"} */ ("none"),
};

/** @type {Promise<void> | undefined} */
let sending;
let isSendDue = false;
let isStalled = false;
let retry = 0;
let isOpen = false;

/** @type {(change?: () => void) => void} */
let tellGame;

const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * V8's `startsWith` goes a character at a time, which in a long game costs a frame each second.
 * @param {string | null | undefined} text
 * @param {string} start
 */
const beginsWith = (text, start) => text?.slice(0, start.length) === start;

export const drafts = () => [...replays.values()].filter(({ isDraft }) => isDraft);

/** @param {string} name */
export const findReplay = (name) =>
  replays.get(name)?.text === null ? undefined : replays.get(name);

export const replayNames = () => [...replays.keys()].filter(findReplay);

function forgetIdleTexts() {
  const earliest = performance.now() - IDLE;
  for (const replay of replays.values())
    if (!replay.isDraft && (replay.usedAt ?? -Infinity) < earliest) replay.text = undefined;
}

/** @param {string} name */
export function readReplay(name) {
  const replay = findReplay(name);
  if (!replay) return undefined;
  replay.usedAt = performance.now();
  if (typeof replay.text === "string") return { text: replay.text };
  const { fetch } = replay;
  replay.fetch = fetch === "failed" ? undefined : "pending";
  if (fetch) return fetch;
  forgetIdleTexts();
  fetchText(name).then(
    (text) => Object.assign(replay, replay.text === undefined && { text }, { fetch: undefined }),
    () => (replay.fetch = "failed"),
  );
  return "pending";
}

/**
 * @param {string} name
 * @param {string | null} text Null deletes it.
 * @param {number} [modified]
 */
export function writeReplay(name, text, modified = Date.now()) {
  /** @type {Replay} */
  const draft = replays.get(name) ?? { name, modified, ends: "", bases: [], shared: 0 };
  if (!draft.isDraft) draft.shared = draft.text?.length ?? 0;
  if (!beginsWith(text, draft.text ?? "")) draft.shared = 0;
  Object.assign(draft, {
    text,
    modified,
    ends: endsOf(text ?? ""),
    isDraft: true,
    isParked: false,
  });
  draft.usedAt = performance.now();
  replays.set(name, draft);
  if (text === null) unpark(draft);
  if (health.fault && !park(draft)) health.isExposed = true;
  send();
}

/**
 * A new key each time means that nothing which another tab parked can be overwritten.
 * @param {Replay} draft
 */
function park(draft) {
  if (draft.isParked || draft.text === null) return true;
  const key = `unsent/${randomName()}/${draft.name}`;
  const value = `${draft.bases} ${draft.modified}\n${draft.text}`;
  draft.isParked = !isLocalBlocked && moveLocal(draft.key ?? key, key, value, SPARE);
  if (draft.isParked) draft.key = key;
  return draft.isParked;
}

/** @param {Replay} draft */
function unpark(draft) {
  if (draft.key) removeLocal(draft.key);
  draft.key = undefined;
}

/** @returns {boolean} Whether the tab could now close without loss. */
export function parkDrafts() {
  const exposed = drafts().filter((draft) => !park(draft));
  for (const { name, isParked } of drafts()) if (isParked && !isOpen) replays.delete(name);
  return exposed.length === 0;
}

/**
 * @param {string} key
 * @returns {Replay[]}
 */
function parkedAt(key) {
  const [, isLabelled, name] = PARKED.exec(key) ?? [];
  const value = name ? readLocal(key) : null;
  if (value === null || drafts().some((draft) => draft.key === key)) return [];
  const [label = "", bases = "", time] = (isLabelled && /^(\S*) (\d+)\n/.exec(value)) || [];
  const modified = Number(time ?? Date.parse(`${/\d{4}-\d\d-\d\d(?=\.)/.exec(name)}T12:00`)) || 0;
  const text = value.slice(label.length);
  const draft = { name, text, modified, ends: endsOf(text), bases: bases.split(","), shared: 0 };
  return [{ ...draft, key, isDraft: true, isParked: true }];
}

/** @param {Replay} replay */
function add(replay) {
  while (replays.get(replay.name)?.isDraft) replay.name = nameBeside(replay.name);
  replays.set(replay.name, replay);
}

/** @param {import("./database.js").Summary[]} summaries */
function takeList(summaries) {
  for (const [name, { isDraft }] of replays) if (!isDraft) replays.delete(name);
  for (const { revision, ...rest } of summaries)
    if (!replays.has(rest.name)) add({ ...rest, bases: [revision], shared: 0 });
}

async function list() {
  const isFirst = health.listed === "none";
  const summaries = await fetchSummaries(isFirst ? FIRST_LISTED : undefined);
  const mayTouchGame = health.listed === "old";
  health.listed = isFirst && summaries.length === FIRST_LISTED ? "part" : "whole";
  if (!mayTouchGame) takeList(summaries);
  tellGame(mayTouchGame ? () => takeList(summaries) : undefined);
}

/**
 * The game may change the draft meanwhile. A parked one stays so until it is on the disk.
 * @param {Replay} draft
 */
async function sendDraft(draft) {
  const sent = { ...draft };
  const revision = randomName();
  draft.bases = [...sent.bases, revision];
  const storing = storeDraft(sent, revision, draft.key ? "strict" : "default");
  storing.catch(() => (draft.bases = sent.bases));
  const { name, revision: base } = await storing;
  const summaries = base && name === sent.name ? undefined : await fetchSummaries();
  function settle() {
    if (replays.get(sent.name) !== draft) return;
    replays.delete(sent.name);
    draft.isDraft = draft.text !== sent.text || draft.modified !== sent.modified;
    draft.name = name;
    draft.bases = base ? [base] : [];
    draft.shared = sent.text && beginsWith(draft.text, sent.text) ? sent.text.length : 0;
    if (!draft.isDraft) unpark(draft);
    if (draft.isDraft || draft.text !== null) add(draft);
    if (summaries) takeList(summaries);
  }
  if (summaries) tellGame(settle);
  else settle();
}

/** @param {Fault} fault */
function noteFault(fault) {
  health.fault = fault;
  health.isExposed = fault !== undefined && !parkDrafts();
}

// Deletions go first, as they make room.
async function sendRound() {
  isSendDue = false;
  /** @type {Fault} */
  let fault;
  /** @param {Promise<void>} step */
  async function attempt(step) {
    const watch = setTimeout(() => {
      isStalled = true;
      noteFault(health.fault ?? "silent");
    }, PATIENCE);
    await step.catch((error) => (fault = error?.name === "QuotaExceededError" ? "full" : "silent"));
    clearTimeout(watch);
    isStalled = false;
  }
  if (health.listed !== "whole") await attempt(list());
  const queue = fault ? [] : drafts();
  queue.sort((a, b) => Number(b.text === null) - Number(a.text === null));
  for (const draft of queue) if (replays.get(draft.name) === draft) await attempt(sendDraft(draft));
  noteFault(fault);
}

async function sendAll() {
  clearTimeout(retry);
  while (isSendDue) await sendRound();
  forgetIdleTexts();
  if (health.fault) retry = setTimeout(send, RETRY);
  sending = undefined;
}

/** Settles when all has been sent or has failed to be, or when the database seems not to answer. */
export function send() {
  isSendDue = true;
  sending ??= Promise.resolve().then(sendAll);
  const patience = isStalled ? 0 : PATIENCE;
  return Promise.race([sending, new Promise((resolve) => setTimeout(resolve, patience))]);
}

/**
 * Takes in what other tabs have left.
 * @param {typeof tellGame} onChange Hears of changes that the game did not make. Where one may be
 * to the game in hand, it is given that change to make.
 */
export function openReplays(onChange) {
  tellGame = onChange;
  isOpen = true;
  if (health.listed !== "none") health.listed = "old";
  const parked = localNames().flatMap(parkedAt);
  parked.sort((a, b) => b.modified - a.modified).forEach(add);
  return send();
}

/** What cannot be parked stays with this tab, which goes on trying to send it. */
export function closeReplays() {
  isOpen = false;
  parkDrafts();
}
