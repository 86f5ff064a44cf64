// What the database holds, as far as this tab knows. Only the names are fetched at the start, and
// the summaries follow in batches as they are asked for.

import { fetchNames, fetchSummaries } from "./database.js";
import { PREFIX } from "./local.js";

const BATCH = 250;

/** @typedef {import("./database.js").Summary} Summary */

/** @type {Map<string, Summary | "unfetched" | "pending" | "failed">} */
const entries = new Map();

const otherTabs = new BroadcastChannel(`${PREFIX}replays`);

export const catalogueNames = () => entries.keys();

/** @param {string} name */
export const isCatalogued = (name) => entries.has(name);

/** @param {string[]} names In order. */
async function fetchBatch(names) {
  for (const name of names) entries.set(name, "pending");
  const found = await fetchSummaries(names[0], names[names.length - 1]).catch(() => undefined);
  const summaries = new Map(found?.map((summary) => [summary.name, summary]));
  for (const name of names) {
    if (entries.get(name) !== "pending") continue;
    const entry = found ? summaries.get(name) : "failed";
    if (entry) entries.set(name, entry);
    else entries.delete(name);
  }
}

/**
 * The unfetched names from the database are in order, as they were entered.
 * @param {string} name
 */
function batchAround(name) {
  const unfetched = [...entries.keys()].filter((each) => entries.get(each) === "unfetched");
  const start = Math.floor(unfetched.indexOf(name) / BATCH) * BATCH;
  return unfetched.slice(start, start + BATCH);
}

/** @param {string} name */
export function summaryOf(name) {
  const entry = entries.get(name);
  if (entry === "unfetched") fetchBatch(batchAround(name));
  if (entry === "failed") entries.set(name, "unfetched");
  return entry === "unfetched" ? "pending" : entry;
}

/** @param {string} name */
export async function refresh(name) {
  const found = await fetchSummaries(name, name).catch(() => undefined);
  if (found?.length) entries.set(name, found[0]);
  else if (found) entries.delete(name);
}

/**
 * Tells the other tabs too.
 * @param {string} name
 * @param {Summary} [summary] Without one, the replay has been deleted.
 */
export function enter(name, summary) {
  if (summary) entries.set(name, summary);
  else entries.delete(name);
  otherTabs.postMessage(name);
}

/** @param {(name: string) => void} onChange Is told what another tab has written. */
export function watchCatalogue(onChange) {
  otherTabs.addEventListener("message", ({ data }) => onChange(data));
}

// The title wants the newest games at once.
export async function loadCatalogue() {
  const names = (await fetchNames()).filter((name) => !entries.has(name));
  for (const name of names) entries.set(name, "unfetched");
  if (names.length > 0) await fetchBatch(names.slice(-BATCH / 5));
}
