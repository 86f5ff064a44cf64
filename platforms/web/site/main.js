// Joins the program to the page, and runs it a frame at a time.

import { pollGamepads, rumble } from "./gamepads.js";
import { guardHistory, listenToHistory } from "./history.js";
import { keyCharacter, listenToKeyboard } from "./keyboard.js";
import { listenForLayout } from "./layout.js";
import { captureMouse, isFlying, listenForLock } from "./lock.js";
import { announce, log, showMessages } from "./messages.js";
import { chooseFiles, fileImports, listenForFiles, refuseFile } from "./opening.js";
import { listenToPointers } from "./pointer.js";
import { loadProgram, program, readText } from "./program.js";
import { draw, keepAwake, screenImports, toggleFullscreen } from "./screen.js";
import * as sharing from "./sharing.js";
import { listenForFirstGesture, queueSound } from "./sound.js";
import { askToPersist, secureReplays } from "./replays.js";
import { openStore, storeImports } from "./store.js";

// A hidden page gets no frames for any length of time, and a step must fit in 32 bits.
const LONGEST_FRAME_MILLISECONDS = 3600000;

/** @type {import("./program.js").Imports} */
const pageImports = {
  page_log: (message) => log(readText(message)),
  page_refuse_file: (name, line, cause) => refuseFile(readText(name), line, readText(cause)),
  page_capture_mouse: (wanted) => captureMouse(Boolean(wanted)),
  page_keep_awake: (wanted) => keepAwake(Boolean(wanted)),
  page_seconds: () => Date.now() / 1000,
  page_seconds_ahead: sharing.secondsAheadOfUtc,
  page_key_character: keyCharacter,
  page_rumble: rumble,
  page_toggle_fullscreen: toggleFullscreen,
  page_save_screenshot: sharing.saveScreenshot,
  page_choose_files: chooseFiles,
  page_save_replay: (text) => sharing.saveReplay(readText(text)),
  page_link_replay: (text, caption) => sharing.linkReplay(readText(text), readText(caption)),
};

/**
 * @param {number} now
 * @param {number} before
 */
function runFrame(now, before) {
  pollGamepads();
  showMessages();
  program.advance(Math.round(1000 * Math.min(now - before, LONGEST_FRAME_MILLISECONDS)));
  queueSound();
  draw();
  announce(readText(program.status()));
  sharing.dropLinkOnceLeft();
  guardHistory();
  if (!isFlying()) askToPersist();
  requestAnimationFrame((next) => runFrame(next, now));
}

function leave() {
  program.on_focus_lost();
  secureReplays();
}

// Losing the focus pauses the game and stores it, and a phone may give no later warning.
function listenForLeaving() {
  addEventListener("blur", () => program.on_focus_lost());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
  });
}

// Service workers are refused without HTTPS or storage, and then the game needs its server. Asking
// that for the page keeps the browser's own cache from giving the next visit an old one.
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    await fetch(location.href, { cache: "no-cache" });
  }
}

await Promise.all([
  loadProgram({ ...pageImports, ...fileImports, ...screenImports, ...storeImports }),
  openStore(),
]);
const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
if (!program.start(entropy, document.fullscreenEnabled))
  throw new Error("there is not enough memory.");

listenToKeyboard();
listenToHistory();
listenForLayout();
listenForLock();
listenToPointers();
listenForFirstGesture();
listenForLeaving();
listenForFiles();
await sharing.listenForLinks();
requestAnimationFrame((now) => runFrame(now, now));
keepForOffline().catch(() => undefined);
