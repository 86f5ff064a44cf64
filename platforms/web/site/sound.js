// Sound, queued a little ahead of the speakers in short pieces. Unlike an audio worklet, this
// also works on a page that is served without HTTPS.

import { program } from "./program.js";

const RATE = 48000;
const LEAD_FRAMES = (RATE * 70) / 1000;
const SAFE_FRAMES = (RATE * 10) / 1000; // a piece due sooner than this may be missed
const FULL_SCALE = 32768;
const RETRY_MILLISECONDS = 1000;

/** @type {AudioContext | undefined} */
let audio;

let queuedUntil = 0; // in sample frames, so that the pieces join exactly
let triedAt = 0;

// An iPhone's silent switch mutes a page unless it says that it is for playback. That also stops
// other programs' music, so a muted game does not say it.
function chooseSession() {
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  const type = program.is_muted() ? "ambient" : "playback";
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}

// The browser suspends or closes a context whose device has gone, or which a call has interrupted.
function wake() {
  triedAt = performance.now();
  chooseSession();
  if (audio?.state === "running") return;
  try {
    if (!audio || audio.state === "closed") {
      audio = new AudioContext({ sampleRate: RATE });
      queuedUntil = 0;
    }
    audio.resume().catch(() => undefined);
  } catch {
    // There is no sound to be had, and the next gesture tries again.
  }
}

// Browsers keep a page silent until the player has done something.
export function listenForFirstGesture() {
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, wake);
}

export function queueSound() {
  if (audio && performance.now() - triedAt > RETRY_MILLISECONDS) wake();
  if (audio?.state !== "running") return;
  const now = Math.round(audio.currentTime * RATE);
  if (queuedUntil < now) queuedUntil = now + SAFE_FRAMES;
  const frames = now + LEAD_FRAMES - queuedUntil;
  if (frames < SAFE_FRAMES) return;

  const address = program.mix_sound(frames);
  const samples = new Int16Array(program.memory.buffer, address, 2 * frames);
  const piece = audio.createBuffer(2, frames, RATE);
  for (const side of [0, 1]) {
    const channel = piece.getChannelData(side);
    for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + side] / FULL_SCALE;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: piece });
  source.connect(audio.destination);
  source.start(queuedUntil / RATE);
  queuedUntil += frames;
}
