// Replays in localStorage, on their way to the database. 1.0 left them under "replays/". A tab that
// is closing, or whose database will take no more, leaves them under "unsent/", after a line that
// gives their base and time.

import { localNames, readLocal, removeLocal, writeLocal } from "./local.js";

export const REPLAYS = "replays/";
const UNSENT = "unsent/";

// Unsent games leave this much room for settings and scores.
const RESERVE = { name: "reserve", length: 65536 };

/** @typedef {import("./database.js").Draft} Draft */

/** @typedef {{ key: string, value: string, draft: Draft }} Stray */

/**
 * 1.0 kept no time, so this goes by the date in the name.
 * @param {string} name
 */
const dateIn = (name) => Date.parse(`${/\d{4}-\d\d-\d\d(?=\.replay$)/.exec(name)}T12:00`) || 0;

/**
 * The strays of one name, newest first.
 * @param {string} name
 * @returns {Stray[]}
 */
export function straysOf(name) {
  return [UNSENT + name, name].flatMap((key) => {
    const value = readLocal(key);
    if (value === null) return [];
    const label = key === name ? null : /^(\S*) (\d+)\n/.exec(value);
    const text = value.slice(label?.[0].length);
    const modified = label ? Number(label[2]) : dateIn(name);
    return { key, value, draft: { name, base: label?.[1] || null, shared: 0, text, modified } };
  });
}

export function strayNames() {
  const names = localNames().map((key) =>
    key.startsWith(UNSENT) ? key.slice(UNSENT.length) : key,
  );
  return names.filter((name) => name.startsWith(REPLAYS));
}

/**
 * @param {Draft} draft
 * @returns {Stray | undefined} Nothing if there is no room.
 */
export function leaveStray(draft) {
  const key = UNSENT + draft.name;
  const value = `${draft.base ?? ""} ${draft.modified}\n${draft.text}`;
  const fits = writeLocal(RESERVE.name, " ".repeat(RESERVE.length)) && writeLocal(key, value);
  removeLocal(RESERVE.name);
  return fits ? { key, value, draft } : undefined;
}

/**
 * One that another tab has written to meanwhile stays.
 * @param {Stray} stray
 */
export function dropStray({ key, value }) {
  if (readLocal(key) === value) removeLocal(key);
}
