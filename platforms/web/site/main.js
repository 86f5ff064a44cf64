// Joins the program to the page, and runs it a frame at a time.

import { pollGamepads, rumble } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { announce, log } from "./messages.js";
import { chooseFiles, fileImports, listenForFiles, refuseFile } from "./opening.js";
import { captureMouse, listenToPointers } from "./pointer.js";
import { loadProgram, program, readText } from "./program.js";
import { draw, toggleFullscreen } from "./screen.js";
import * as sharing from "./sharing.js";
import { listenForFirstGesture, queueSound } from "./sound.js";
import { openStore, storeImports } from "./store.js";

// A hidden page gets no frames for any length of time, and a step must fit in 32 bits.
const LONGEST_FRAME_MILLISECONDS = 3600000;

/** @type {import("./program.js").Imports} */
const pageImports = {
  page_log: (message) => log(readText(message)),
  page_refuse_file: (name, line, cause) => refuseFile(readText(name), line, readText(cause)),
  page_capture_mouse: (wanted) => captureMouse(Boolean(wanted)),
  page_rumble: rumble,
  page_toggle_fullscreen: toggleFullscreen,
  page_save_screenshot: sharing.saveScreenshot,
  page_choose_files: chooseFiles,
  page_save_replay: (text) => sharing.saveReplay(readText(text)),
  page_link_replay: (text) => sharing.linkReplay(readText(text)),
};

/**
 * @param {number} now
 * @param {number} before
 */
function runFrame(now, before) {
  pollGamepads();
  program.advance(Math.round(1000 * Math.min(now - before, LONGEST_FRAME_MILLISECONDS)));
  queueSound();
  draw();
  announce(readText(program.status()));
  requestAnimationFrame((next) => runFrame(next, now));
}

// Losing the focus pauses the game and stores it, and a phone may give no later warning.
function listenForLeaving() {
  addEventListener("blur", () => program.on_focus_lost());
  addEventListener("pagehide", () => program.on_focus_lost());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) program.on_focus_lost();
  });
}

// Service workers are refused without HTTPS or storage, and then the game needs its server.
async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
}

await Promise.all([loadProgram({ ...pageImports, ...fileImports, ...storeImports }), openStore()]);
const date = BigInt(Math.floor(Date.now() / 1000));
const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
if (!program.start(date, entropy, document.fullscreenEnabled))
  throw new Error("there is not enough memory.");

listenToKeyboard();
listenToPointers();
listenForFirstGesture();
listenForLeaving();
listenForFiles();
await sharing.listenForLinks();
requestAnimationFrame((now) => runFrame(now, now));
keepForOffline().catch(() => undefined);
