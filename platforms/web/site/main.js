// Joins the program to the page, and runs it a frame at a time.

import { advise } from "./advice.js";
import { guardHistory, listenForBack } from "./back.js";
import { fontImports } from "./font.js";
import { pollGamepads, rumble } from "./gamepads.js";
import { keyCharacter, listenToKeyboard } from "./keyboard.js";
import { captureMouse, listenForLock } from "./lock.js";
import { announce, log, showAway, showMessages, speak } from "./messages.js";
import { chooseFiles, fileImports, listenForFiles, refuseFile } from "./opening.js";
import { listenToPointers } from "./pointer.js";
import { loadProgram, program, readText } from "./program.js";
import { health, send } from "./replays.js";
import { draw, keepAwake, screenImports, toggleFullscreen } from "./screen.js";
import { useKeptShapes } from "./shapes.js";
import * as sharing from "./sharing.js";
import { listenForFirstGesture, queueSound } from "./sound.js";
import { storeImports } from "./store.js";
import { hasTurn, takeTurn, takeTurns } from "./tabs.js";
import { listenForText, takeText } from "./typing.js";

// A hidden page gets no frames for any length of time, and a step must fit in 32 bits.
const LONGEST_FRAME_MILLISECONDS = 3600000;

// A game that takes longer than this, as it does to load, is late however few its pixels.
const BUSY_MILLISECONDS = 8;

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
  page_save_backup: sharing.saveBackup,
  page_has_turn: hasTurn,
  page_take_turn: takeTurn,
  page_choose_files: chooseFiles,
  page_save_replay: (text, label) => sharing.saveReplay(readText(text), readText(label)),
  page_show_qr: (text) => sharing.showQrCode(readText(text)),
  page_take_text: (typed) => takeText(typed ? readText(typed) : null),
  page_inspect: (text, tick) => sharing.inspect(readText(text), tick),
  page_link_replay: (text, caption) => sharing.linkReplay(readText(text), readText(caption)),
};

let wasRunning = true;

/**
 * A tab that has given up its turn draws one more frame, which shows it paused.
 * @param {number} now
 * @param {number} before
 */
function runFrame(now, before) {
  const isRunning = hasTurn();
  if (isRunning || document.hasFocus()) pollGamepads();
  const began = performance.now();
  if (isRunning) {
    showMessages();
    program.advance(Math.round(1000 * Math.min(now - before, LONGEST_FRAME_MILLISECONDS)));
    queueSound();
  }
  const isBusy = performance.now() - began > BUSY_MILLISECONDS;
  if (isRunning || wasRunning) draw(isBusy ? undefined : now - before);
  announce(readText(program.status()));
  speak(readText(program.take_speech()));
  sharing.dropLinkOnceLeft();
  const canGoBack = Boolean(program.can_go_back());
  guardHistory(canGoBack);
  if (isRunning) advise(Boolean(program.is_flying()), !canGoBack);
  if (health.listed === "part" && !health.fault) send(); // the rest, now that the title is up
  wasRunning = isRunning;
  requestAnimationFrame((next) => runFrame(next, now));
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

function start() {
  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  if (!program.start(entropy, document.fullscreenEnabled))
    throw new Error("there is not enough memory.");
}

async function launch() {
  await loadProgram({
    ...pageImports,
    ...fileImports,
    ...fontImports,
    ...screenImports,
    ...storeImports,
  });
  let resume = start;
  await takeTurns({
    suspend() {
      program.suspend();
      showAway(!document.hidden);
    },
    resume() {
      resume();
      resume = program.resume;
      showAway(false);
    },
    isUnsaved: () => Boolean(program.is_unsaved()),
  });

  addEventListener("blur", () => program.on_focus_lost());
  matchMedia("(orientation: portrait)").addEventListener("change", () => program.on_focus_lost());
  listenToKeyboard();
  listenForText();
  listenForLock();
  listenToPointers();
  listenForBack();
  listenForFirstGesture();
  listenForFiles();
  useKeptShapes();
  await sharing.listenForLinks();
  requestAnimationFrame((now) => runFrame(now, now));
  keepForOffline().catch(() => undefined);
}

// WebKit tells nobody of a module that fails after an `await`.
launch().catch(reportError);
