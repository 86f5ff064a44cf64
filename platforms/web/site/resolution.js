// Chooses how many pixels of the world to draw, from how long the last frames took to draw and how
// late they came.

// The sizes that the renderer takes, either way up.
const SMALLEST = { long: 320, short: 200 };
const LARGEST = { long: 7680, short: 4320 };

// This many steps halve the number of pixels, so each takes 4% off the width.
const STEPS_TO_HALVE = 8;
const LAST_STEP = 6 * STEPS_TO_HALVE;

// Of a 60 Hz frame, at least the rest is left to the browser.
const MOST_MILLISECONDS = 12;

// A cost between that and this much of it is left be, which stops hunting.
const EASY_SHARE = 0.875;

// The browser's own work grows with the pixels too, so while frames come late they are cut further.
const FRAME_MILLISECONDS = 1000 / 60;
const LATEST_ON_TIME = 1.025 * FRAME_MILLISECONDS;
const NOTICEABLE = 1.1; // as a ratio of two gaps between frames

// Cuts that have come to one of these, and have hardly helped, are in vain.
const LEAST_MILLISECONDS = 5;
const DEEPEST_CUTS = 2 * STEPS_TO_HALVE;

// Pixels come back after this many spells on time. Each time that that fails, the wait doubles.
const LEAST_PATIENCE = 2;
const MOST_PATIENCE = 128;

const SPELL_MILLISECONDS = 400;
const FEWEST_FRAMES = 5;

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

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** @param {number[]} values */
const sorted = (values) => values.sort((a, b) => a - b);

/** How large a picture keeps the frames on time. */
class Ceiling {
  step = 0;

  #longestGap = LATEST_ON_TIME; // that is not late on this display
  #beforeCuts = { gap: 0, step: 0 };
  #patience = LEAST_PATIENCE;
  #spellsToWait = 0;
  #raises = 0; // in a row

  /**
   * @param {number} cost
   * @param {number} gap
   * @param {number} step At which those frames were drawn.
   */
  review(cost, gap, step) {
    if (gap <= Math.max(LATEST_ON_TIME, this.#longestGap / NOTICEABLE ** 3))
      this.#longestGap = LATEST_ON_TIME;
    if (gap > this.#longestGap) this.#cut(cost, gap, step);
    else this.#raise();
  }

  /**
   * If cuts are in vain, the display or a power saver sets the pace.
   * @param {number} cost
   * @param {number} gap
   * @param {number} step
   */
  #cut(cost, gap, step) {
    const hadRaised = this.#raises > 0;
    if (hadRaised)
      this.#patience =
        this.#raises > 2 ? LEAST_PATIENCE : Math.min(2 * this.#patience, MOST_PATIENCE);
    this.#raises = 0;
    this.#spellsToWait = this.#patience;
    if (!this.#beforeCuts.gap) this.#beforeCuts = { gap, step };
    const deepest = Math.min(this.#beforeCuts.step + DEEPEST_CUTS, LAST_STEP);
    const isInVain =
      (cost <= LEAST_MILLISECONDS || step >= deepest) && gap * NOTICEABLE > this.#beforeCuts.gap;
    const isFarBehind = !hadRaised && gap > NOTICEABLE * this.#longestGap;
    this.step = isInVain ? 0 : Math.min(step + (isFarBehind ? 2 : 1), LAST_STEP);
    if (isInVain) this.#longestGap = gap * NOTICEABLE;
  }

  #raise() {
    this.#beforeCuts.gap = 0;
    if (--this.#spellsToWait > 0) return;
    this.#raises++;
    this.step = Math.max(this.step - 1, 0);
  }
}

export class Resolution {
  #step = 0;
  #ceiling = new Ceiling();

  /** @type {number[]} */
  #costs = [];

  /** @type {number[]} */
  #gaps = [];

  /**
   * The size at which to draw for a display of this many pixels.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    return drawableSize(width, height, Math.SQRT1_2 ** (this.#step / STEPS_TO_HALVE));
  }

  /**
   * Goes by a spell's median cost, and by all its gaps but the longest, so that one stall changes
   * nothing. It takes as many steps as would be enough if the cost followed the pixels. Some of it
   * does not, so it never goes too far.
   * @param {number} cost The milliseconds that drawing a frame took.
   * @param {number} [gap] Those since the frame before, unless something else made it late.
   */
  record(cost, gap = FRAME_MILLISECONDS) {
    const [costs, gaps] = [this.#costs, this.#gaps];
    costs.push(cost);
    gaps.push(gap);
    if (sum(gaps) < SPELL_MILLISECONDS || gaps.length < FEWEST_FRAMES) return;
    [this.#costs, this.#gaps] = [[], []];
    const typical = sorted(costs)[costs.length >> 1];
    const usualGap = sum(sorted(gaps).slice(0, -1)) / (gaps.length - 1);
    if (typical <= MOST_MILLISECONDS) this.#ceiling.review(typical, usualGap, this.#step);
    const aim = clamp(typical, EASY_SHARE * MOST_MILLISECONDS, MOST_MILLISECONDS);
    const steps = Math.ceil(STEPS_TO_HALVE * Math.log2(typical / aim));
    this.#step = clamp(this.#step + steps, this.#ceiling.step, LAST_STEP);
  }
}
