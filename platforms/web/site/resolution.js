// Chooses how many pixels to draw, from how long the last frames took.

// The sizes that the renderer takes, either way up.
const SMALLEST = { long: 320, short: 200 };
const LARGEST = { long: 7680, short: 4320 };

// Each step is a share of the display's width and height.
const STEPS = [1, 3 / 4, 1 / 2, 3 / 8, 1 / 4, 3 / 16, 1 / 8];

// Of a 60 Hz frame, the rest is left to the browser. The gap between the two stops hunting.
const SLOW_MILLISECONDS = 12;
const EASY_MILLISECONDS = 8;

const SAMPLE_MILLISECONDS = 400;
const FEWEST_SAMPLES = 5;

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
    const long = Math.max(width, height, 1);
    const short = Math.max(Math.min(width, height), 1);
    const least = Math.max(SMALLEST.long / long, SMALLEST.short / short);
    const most = Math.min(LARGEST.long / long, LARGEST.short / short);
    const scale = Math.min(Math.max(STEPS[this.#step], least), most);
    const longSide = Math.max(Math.round(long * scale), SMALLEST.long);
    const shortSide = Math.max(Math.round(short * scale), SMALLEST.short);
    return width >= height ? [longSide, shortSide] : [shortSide, longSide];
  }

  /**
   * Goes by the median, so that one stall changes nothing.
   * @param {number} milliseconds The work that a frame took.
   */
  record(milliseconds) {
    const costs = this.#costs;
    costs.push(milliseconds);
    const span = costs.reduce((sum, cost) => sum + Math.max(cost, SLOW_MILLISECONDS), 0);
    if (span < SAMPLE_MILLISECONDS || costs.length < FEWEST_SAMPLES) return;
    const typical = costs.sort((a, b) => a - b)[costs.length >> 1];
    this.#costs = [];
    if (typical > SLOW_MILLISECONDS) {
      this.#step = Math.min(this.#step + 1, STEPS.length - 1);
    } else if (this.#step > 0) {
      const growth = (STEPS[this.#step - 1] / STEPS[this.#step]) ** 2;
      if (typical * growth < EASY_MILLISECONDS) this.#step--;
    }
  }
}
