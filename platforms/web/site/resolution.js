// Chooses how many pixels of the world to draw, from how long the last frames took.

// The sizes that the renderer takes, either way up.
const SMALLEST = { long: 320, short: 200 };
const LARGEST = { long: 7680, short: 4320 };

// This many steps halve the number of pixels, so each takes 4% off the width.
const STEPS_TO_HALVE = 8;
const LAST_STEP = 6 * STEPS_TO_HALVE;

// Of a 60 Hz frame, the rest is left to the browser. The gap between the two stops hunting.
const SLOW_MILLISECONDS = 12;
const EASY_MILLISECONDS = 10.5;

const SAMPLE_MILLISECONDS = 400;
const FEWEST_SAMPLES = 5;

/**
 * The size that the renderer takes which is nearest to a share of this width and height.
 * @param {number} width
 * @param {number} height
 * @param {number} share
 */
export function drawableSize(width, height, share) {
  const long = Math.max(width, height, 1);
  const short = Math.max(Math.min(width, height), 1);
  const least = Math.max(SMALLEST.long / long, SMALLEST.short / short);
  const most = Math.min(LARGEST.long / long, LARGEST.short / short);
  const scale = Math.min(Math.max(share, least), most);
  const longSide = Math.max(Math.round(long * scale), SMALLEST.long);
  const shortSide = Math.max(Math.round(short * scale), SMALLEST.short);
  return width >= height ? [longSide, shortSide] : [shortSide, longSide];
}

export class Resolution {
  #step = 0;

  /** @type {number[]} */
  #costs = [];

  /**
   * The size at which to draw for a display of this many pixels.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    return drawableSize(width, height, Math.SQRT1_2 ** (this.#step / STEPS_TO_HALVE));
  }

  /**
   * Goes by the median, so that one stall changes nothing. It takes as many steps as would be
   * enough if the cost followed the pixels. Some of it does not, so it never goes too far.
   * @param {number} milliseconds The work that a frame took.
   */
  record(milliseconds) {
    const costs = this.#costs;
    costs.push(milliseconds);
    const span = costs.reduce((sum, cost) => sum + Math.max(cost, SLOW_MILLISECONDS), 0);
    if (span < SAMPLE_MILLISECONDS || costs.length < FEWEST_SAMPLES) return;
    const typical = costs.sort((a, b) => a - b)[costs.length >> 1];
    this.#costs = [];
    const aim = Math.min(Math.max(typical, EASY_MILLISECONDS), SLOW_MILLISECONDS);
    const steps = Math.ceil(STEPS_TO_HALVE * Math.log2(typical / aim));
    this.#step = Math.min(Math.max(this.#step + steps, 0), LAST_STEP);
  }
}
