// What the readers give.

/**
 * A `model_part` of src/formats/parts.h. Parts share whatever arrays they can.
 * @typedef {object} Part
 * @property {Float32Array} positions
 * @property {Float32Array} [colours]
 * @property {Float32Array} [uvs]
 * @property {Uint32Array} indices
 * @property {Float32Array} numbers
 * @property {number} [alpha]
 * @property {string} [texture]
 * @property {Uint8Array} [picture]
 * @property {number[]} [wrap]
 */

/** A reason that the player is to be told. With no message, a library could not be fetched. */
export class Refusal extends Error {}

/**
 * The `part_numbers`.
 * @param {{ placing?: number[], colour?: number[], cutoff?: number, uvTransform?: number[] }} given
 */
export function numbersOf({
  placing = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  colour = [1, 1, 1, 1],
  cutoff = 0,
  uvTransform = [0, 0, 1, 1, 0],
}) {
  const numbers = new Float32Array(26);
  numbers.set(placing);
  numbers.set(colour, 16);
  numbers.set([cutoff, ...uvTransform], 20);
  return numbers;
}

/** @param {number} count */
export const countingTo = (count) => new Uint32Array(count).map((_, i) => i);
