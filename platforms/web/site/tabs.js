// One tab has the storage at a time, for a turn. The tab that the player turns to asks for it, and
// the one that has it pauses, stores everything and lets go. A hidden tab lets go unasked.
//
// A Web Lock keeps turns apart, where the browser has them. A lock can arrive before the last
// writes to localStorage do, so the last write of every turn is a mark that says that it is over.
// Turns are numbered upwards, and a tab that learns of a later one has lost its own.

import { PREFIX, isLocalBlocked, readLocal, writeLocal } from "./local.js";
import { closeReplays, openReplays, parkDrafts, send } from "./replays.js";

const MARK = "turn";

// In milliseconds.
const PATIENCE = 3000; // for a tab that does not answer, which is frozen or hung
const GRACE = 1000; // for the mark of one that has let go of its lock, or was killed
const STALL = 2000; // after standing still for this long, a tab may have been passed over
const PULSE = 250;

/** @type {{ suspend: () => void, resume: () => void, isUnsaved: () => boolean }} */
let game;

// A message is the number of a turn that has begun, or 0 to ask for one.
const otherTabs = isLocalBlocked ? undefined : new BroadcastChannel(PREFIX + MARK);

let turn = 0;
let lastHeard = 0;
let isHere = false;
let lastPulse = 0;
let unlock = () => {};
let departure = Promise.resolve();

/** @type {Promise<void> | undefined} */
let arrival;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function readMark() {
  const [state, number] = (readLocal(MARK) ?? "over").split(" ");
  return { isOver: state === "over", number: Number(number) || 0 };
}

const latestTurn = () => Math.max(lastHeard, readMark().number);

export const isPassedOver = () => latestTurn() > turn;

/** After a stall this is false for a moment, so that news of other tabs can arrive first. */
export const hasTurn = () => isHere && performance.now() - lastPulse < STALL;

/**
 * @param {LockOptions} options
 * @returns {Promise<void>}
 */
function lock(options) {
  return new Promise((resolve, reject) => {
    const hold = () => new Promise((release) => resolve(void (unlock = () => release(null))));
    navigator.locks.request(PREFIX + MARK, options, hold).catch(reject);
  });
}

async function awaitHandover() {
  let deadline = performance.now() + PATIENCE;
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  await lock({ signal: giveUp.signal })
    .then(() => (deadline = performance.now() + GRACE))
    .catch(() => lock({ steal: true }))
    .catch(() => undefined);
  const isOver = () => readMark().isOver && readMark().number >= lastHeard;
  while (!isOver() && performance.now() < deadline) await sleep(10);
}

/** @param {() => void} [change] Is made while the game stands still. */
function tellGame(change) {
  if (isHere && change) game.suspend();
  change?.();
  if (isHere) game.resume();
}

async function arrive() {
  otherTabs?.postMessage(0);
  const asking = setInterval(() => otherTabs?.postMessage(0), PULSE);
  await awaitHandover();
  clearInterval(asking);
  // Without locks, two turns may begin together, and chance decides which is the later.
  turn = lastHeard = Math.max(latestTurn(), 1000 * Date.now()) + Math.ceil(999 * Math.random());
  writeLocal(MARK, `held ${turn}`);
  otherTabs?.postMessage(turn);
  await openReplays(tellGame);
  isHere = true;
  lastPulse = performance.now();
  game.resume();
}

/** Settles when this tab has the storage. */
export const takeTurn = () => (arrival ??= departure.then(arrive));

function letGo() {
  closeReplays();
  if (!isPassedOver()) writeLocal(MARK, `over ${turn}`);
  unlock();
  turn = 0;
}

function leave() {
  if (!isHere) return;
  game.suspend();
  isHere = false;
  arrival = undefined;
  parkDrafts();
  if (isPassedOver()) letGo();
  else departure = send().then(letGo);
}

/** @param {BeforeUnloadEvent} event */
function askIfUnsaved(event) {
  tellGame(() => {});
  if (parkDrafts() && !game.isUnsaved()) return;
  event.preventDefault();
  event.returnValue = true; // for Chrome before 119
}

function pulse() {
  if (document.hidden || isPassedOver()) leave();
  const now = performance.now();
  setTimeout(() => (lastPulse = Math.max(lastPulse, now)), PULSE);
}

/**
 * Settles when the first turn has begun, which for a tab in the background is when it is shown.
 * @param {typeof game} newGame
 */
export async function takeTurns(newGame) {
  game = newGame;
  const comeForward = () => document.hidden || takeTurn();
  otherTabs?.addEventListener("message", ({ data }) => {
    lastHeard = Math.max(lastHeard, data);
    if (isPassedOver() || (data === 0 && hasTurn())) leave();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : takeTurn()));
  addEventListener("focus", comeForward);
  // A page that may come back by Back cannot count on its lock meanwhile, so it keeps none.
  addEventListener("pageshow", ({ persisted }) => persisted && comeForward());
  addEventListener("pagehide", () => {
    leave();
    letGo();
  });
  setInterval(pulse, PULSE);
  comeForward();
  while (!arrival) await sleep(PULSE);
  await arrival;
  addEventListener("beforeunload", askIfUnsaved);
}
