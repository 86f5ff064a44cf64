// The letters that the program lacks. The rest of its own font is fetched when the first is met.
// The browser's fonts stand in until that comes, and for the scripts that it does not have.

import { bytesAt, copyIn, program, readText } from "./program.js";

// Between these, a line takes its direction from its first letter.
const ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

let hasAsked = false;

async function fetchLetters() {
  hasAsked = true;
  const response = await fetch(new URL("letters.bin", import.meta.url));
  const bytes = new Uint8Array(await response.arrayBuffer());
  const address = copyIn(bytes);
  if (!program.use_letters(address, bytes.length)) program.deallocate(address);
}

/**
 * @param {number} text
 * @param {number} size
 * @param {number} em
 */
function takeUp(text, size, em) {
  pen.font = `500 ${em}px system-ui, sans-serif`;
  return ISOLATE + readText(text, size) + END_ISOLATE;
}

/** @type {import("./program.js").Imports} */
export const fontImports = {
  font_measure(text, size, em) {
    if (!hasAsked) fetchLetters().catch(() => undefined);
    const line = takeUp(text, size, em);
    return Math.ceil(pen.measureText(line).width);
  },

  // An emoji keeps its features, as shades.
  font_draw(text, size, em, baseline, covers, width, height) {
    Object.assign(pen.canvas, { width, height });
    pen.fillStyle = "white";
    pen.fillText(takeUp(text, size, em), 0, baseline);
    const { data } = pen.getImageData(0, 0, width, height);
    const out = bytesAt(covers, width * height);
    for (let i = 0; i < out.length; i++) out[i] = (data[4 * i + 1] * data[4 * i + 3]) / 255;
  },
};
