// What the player is told about storage: what is not saved, how to mend that, and when a backup
// would be wise.

import { hasLocalRoom, isLocalBlocked, readLocal, writeLocal } from "./local.js";
import { notify, warn } from "./messages.js";
import { drafts, health, replayNames } from "./replays.js";

const BACKUP = "a backup under Games and scores";
const MAKE_ROOM = "To make room, go to Games and scores, make a backup, and delete some games.";
const ALLOW = `Allow this site to store data, or make ${BACKUP} before you leave.`;

// These stand for as long as something is not saved.
const TROUBLES = {
  blocked: `This browser blocks storage, so nothing is saved. ${ALLOW}`,
  localBlocked: `This browser blocks storage of settings and scores, so they are not saved. ${ALLOW}`,
  full: `Storage is full, so not everything is saved. Keep this tab open. ${MAKE_ROOM}`,
  silent:
    "The browser's database does not answer, so not everything is saved. Keep this tab open, " +
    `or make ${BACKUP} before you leave.`,
  localFull:
    "Storage is full where the browser keeps this site's settings and scores, so they are not " +
    `saved. Make ${BACKUP}, clear this site's data in the browser, and restore the backup.`,
};

// These are said once, of a fault that has lost nothing.
const WARNINGS = {
  full: `Storage is full, so new games are saved in a small reserve. ${MAKE_ROOM}`,
  silent:
    "The browser has not opened its database, so stored games are out of reach. They will " +
    "appear as soon as it does.",
};

const ADVICE =
  "This browser may clear your games and scores without asking. To keep them safe, make " +
  `${BACKUP}.`;
const ADVISED = "backup-advised";
const ADVICE_MILLISECONDS = 6 * 24 * 3600000; // Safari clears a site after seven days
const PROMPT_MILLISECONDS = 10000;
const FIRST_GAMES = 8; // each try of a course is one

/** @type {Set<string>} */
const warned = new Set();

/** @type {"early" | "due" | "asked" | "refused"} */
let persistence = "early";

let shortfall = 0;

/** @param {number} length The room that a small file lacks. */
export const noteShortfall = (length) => (shortfall = Math.max(shortfall, length));

export const noteGame = () => (persistence = persistence === "early" ? "due" : persistence);

export const postponeAdvice = () => writeLocal(ADVISED, String(Date.now()));

/** Empty while all is saved. Deleting games frees localStorage only if some are parked there. */
export function trouble() {
  if (isLocalBlocked) return health.listed === "none" ? TROUBLES.blocked : TROUBLES.localBlocked;
  if (health.fault && health.isExposed) return TROUBLES[health.fault];
  if (shortfall > 0 && hasLocalRoom(shortfall)) shortfall = 0;
  if (shortfall === 0) return "";
  return health.fault && drafts().some(({ key }) => key) ? TROUBLES.full : TROUBLES.localFull;
}

// Firefox asks the player, who may never answer.
async function askToPersist() {
  persistence = "asked";
  const unanswered = new Promise((resolve) => setTimeout(resolve, PROMPT_MILLISECONDS));
  const answer = navigator.storage?.persist?.().catch(() => false);
  if (!(await Promise.race([answer, unanswered]))) persistence = "refused";
}

/**
 * For each frame. A question waits for a game worth keeping and a break in it, and advice leaves the first
 * results in peace.
 * @param {boolean} isFlying
 * @param {boolean} isAtTitle
 */
export function advise(isFlying, isAtTitle) {
  const { fault, listed } = health;
  const isNews = fault === "full" || listed !== "whole";
  if (fault && isNews && !warned.has(fault)) {
    warned.add(fault);
    if (!isLocalBlocked && !health.isExposed) warn(WARNINGS[fault]);
  }
  if (listed === "whole" && warned.delete("silent"))
    notify("The database is open now, and all your stored games are here.");
  if (isFlying || fault || trouble()) return;
  if (persistence === "due") askToPersist();
  if (persistence !== "refused" || (!isAtTitle && replayNames().length <= FIRST_GAMES)) return;
  persistence = "asked";
  const isRecent = Math.abs(Date.now() - Number(readLocal(ADVISED))) < ADVICE_MILLISECONDS;
  if (!isRecent && postponeAdvice()) notify(ADVICE);
}
