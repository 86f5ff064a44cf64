// Gamepads, which a page has to ask for their state.

import { program } from "./program.js";

// A rumble is asked for in short bursts, so that it ends by itself if the page stops.
const RUMBLE_MILLISECONDS = 100;

/** @type {Map<number, { buttons: number[], axes: number[], hat?: number }>} */
const lastSeen = new Map();

/** @type {number[]} When each pad was last asked to. */
const rumbledAt = [];

// A frame that embeds the page may forbid gamepads.
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/**
 * Only in the standard mapping do the numbers of buttons and axes say where they are.
 * @param {GamepadMappingType} mapping
 */
function handlersFor(mapping) {
  return mapping === "standard"
    ? { onButton: program.on_pad_button, onAxis: program.on_pad_axis }
    : { onButton: program.on_raw_button, onAxis: program.on_raw_axis };
}

// Chromium reports the hat of an unknown pad as one axis, usually the tenth. Its eight positions go
// clockwise from -1, which is up, to 1, and at rest it is past the end.
const HAT_POSITIONS = ["u", "ur", "r", "dr", "d", "dl", "l", "ul"];

/** @param {number} value */
const isHatAtRest = (value) => value > 1.01;

/**
 * @param {number} index
 * @param {number} value
 */
function moveHat(index, value) {
  const ways = HAT_POSITIONS[Math.round(((value + 1) * (HAT_POSITIONS.length - 1)) / 2)] ?? "";
  [..."udlr"].forEach((letter, way) => program.on_hat(index, way, ways.includes(letter)));
}

// All of a new pad is reported, as the app trusts only a stick or trigger that it has seen at rest.
export function pollGamepads() {
  const pads = connectedPads();
  for (const index of lastSeen.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    lastSeen.delete(index);
    program.on_pad_removed(index);
  }
  for (const { index, mapping, buttons, axes } of pads) {
    const { onButton, onAxis } = handlersFor(mapping);
    const before = lastSeen.get(index);
    const hat = before?.hat ?? (axes.some(isHatAtRest) ? axes.findIndex(isHatAtRest) : undefined);
    const now = { buttons: buttons.map((button) => button.value), axes: [...axes], hat };
    lastSeen.set(index, now);
    now.buttons.forEach((value, button) => {
      if (value !== before?.buttons[button]) onButton(index, button, value);
    });
    now.axes.forEach((value, axis) => {
      if (value === before?.axes[axis]) return;
      if (axis === hat) moveHat(index, value);
      onAxis(index, axis, axis === hat || isHatAtRest(value) ? 0 : value);
    });
  }
}

/**
 * @param {number} index
 * @param {number} strength From 0 to 1.
 */
export function rumble(index, strength) {
  const since = performance.now() - (rumbledAt[index] ?? -Infinity);
  if (strength === 0 || since < RUMBLE_MILLISECONDS / 2) return;
  rumbledAt[index] = performance.now();
  const motor = connectedPads().find((pad) => pad.index === index)?.vibrationActuator;
  const effect = {
    duration: RUMBLE_MILLISECONDS,
    strongMagnitude: strength,
    weakMagnitude: strength,
  };
  motor?.playEffect?.("dual-rumble", effect).catch(() => undefined);
}
