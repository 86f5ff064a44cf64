// Sound, queued a little ahead of the speakers in short pieces. Unlike an audio worklet, this
// also works on a page that is served without HTTPS.

import { program } from "./program.js";

const RATE = 48000;
const LEAD_FRAMES = (RATE * 70) / 1000;
const SAFE_FRAMES = (RATE * 10) / 1000; // a piece due sooner than this may be missed
const FULL_SCALE = 32768;

/** @type {AudioContext | undefined} */
let audio;

let queuedUntil = 0; // in sample frames, so that the pieces join exactly

// Browsers keep a page silent until the player has done something.
export function listenForFirstGesture() {
  for (const type of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(type, () => {
      if (!window.AudioContext) return;
      audio ??= new AudioContext({ sampleRate: RATE });
      if (audio.state !== "running") audio.resume().catch(() => undefined);
    });
  }
}

export function queueSound() {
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
