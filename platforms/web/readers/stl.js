// STL, by three.js.

// @ts-expect-error: three has no types of its own
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { countingTo, numbersOf } from "./parts.js";

/** @param {{ bytes: Uint8Array }} request */
export function read({ bytes }) {
  const positions = new STLLoader().parse(bytes.buffer).getAttribute("position").array;
  return {
    parts: [{ positions, indices: countingTo(positions.length / 3), numbers: numbersOf({}) }],
  };
}
