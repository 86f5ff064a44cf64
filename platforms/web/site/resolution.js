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

// A cost between the allowance and this much of it is left be, which stops hunting.
const EASY_SHARE = 0.875;

// The browser's own work grows with the pixels too. While frames come late, the allowance is cut.
const FRAME_MILLISECONDS = 1000 / 60;
const LATEST_ON_TIME = 1.025 * FRAME_MILLISECONDS;
const LEAST_MILLISECONDS = 5;
const NOTICEABLE = 1.1; // as a ratio of two gaps between frames
const DEEPEST_CUT = 0.85;
const ONE_STEP = 2 ** (1 / STEPS_TO_HALVE);

// It is raised again after this many spells on time. Each time that that fails, the wait doubles.
const LEAST_PATIENCE = 4;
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

/** How long drawing may take. */
class Allowance {
  milliseconds = MOST_MILLISECONDS;

  #longestGap = LATEST_ON_TIME; // that is not late on this display
  #gapBeforeCuts = 0;
  #patience = LEAST_PATIENCE;
  #spellsToWait = 0;
  #hasRaised = false;

  /**
   * @param {number} cost
   * @param {number} gap
   * @param {boolean} isSmallest Whether the picture is.
   */
  review(cost, gap, isSmallest) {
    if (gap <= Math.max(LATEST_ON_TIME, this.#longestGap / NOTICEABLE ** 3))
      this.#longestGap = LATEST_ON_TIME;
    if (gap > this.#longestGap) this.#cut(cost, gap, !isSmallest && cost > LEAST_MILLISECONDS);
    else this.#relax();
  }

  /**
   * If even the least allowance has hardly helped, the display or a power saver sets the pace.
   * @param {number} cost
   * @param {number} gap
   * @param {boolean} canCut
   */
  #cut(cost, gap, canCut) {
    const hadRaised = this.#hasRaised;
    if (hadRaised) this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE);
    this.#hasRaised = false;
    this.#spellsToWait = this.#patience;
    this.#gapBeforeCuts ||= gap;
    if (canCut) {
      const wanted = hadRaised ? cost : cost - (gap - this.#longestGap) / 2;
      const cut = clamp(wanted, DEEPEST_CUT * cost, cost / Math.sqrt(ONE_STEP));
      this.milliseconds = Math.max(cut, LEAST_MILLISECONDS);
    } else if (gap * NOTICEABLE > this.#gapBeforeCuts) {
      this.#longestGap = gap * NOTICEABLE;
      this.milliseconds = MOST_MILLISECONDS;
    }
  }

  #relax() {
    this.#gapBeforeCuts = 0;
    if (--this.#spellsToWait > 0) return;
    this.#spellsToWait = LEAST_PATIENCE;
    this.#hasRaised = this.milliseconds < MOST_MILLISECONDS;
    if (!this.#hasRaised) this.#patience = Math.max(this.#patience / 2, LEAST_PATIENCE);
    this.milliseconds = Math.min(this.milliseconds * ONE_STEP, MOST_MILLISECONDS);
  }
}

export class Resolution {
  #step = 0;
  #allowance = new Allowance();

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
    const isSmallest = this.#step === LAST_STEP;
    if (typical <= this.#allowance.milliseconds || isSmallest)
      this.#allowance.review(typical, usualGap, isSmallest);
    const allowed = this.#allowance.milliseconds;
    const aim = clamp(typical, EASY_SHARE * allowed, allowed);
    const steps = Math.ceil(STEPS_TO_HALVE * Math.log2(typical / aim));
    this.#step = clamp(this.#step + steps, 0, LAST_STEP);
  }
}
