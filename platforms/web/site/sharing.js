// Replays and screenshots on their way out, and links both ways.

import { postponeAdvice } from "./advice.js";
import { offerText } from "./clipboard.js";
import { isLink, packReplay, unpackReplay } from "./link.js";
import { element, notify } from "./messages.js";
import { bytesAt, program, readText, withFiles } from "./program.js";
import { wholePicture } from "./screen.js";
import { takeTurn } from "./tabs.js";

const DOWNLOAD_MILLISECONDS = 60000;
const SHARED_NAME = "Shared flight";

let isShowingLink = false;

export const secondsAheadOfUtc = () => -60 * new Date().getTimezoneOffset();

/**
 * @param {Blob} content
 * @param {string} extension
 * @param {string} label Safe words for the file's name, each with a hyphen after it.
 */
function download(content, extension, label = "") {
  const clock = new Date(Date.now() + 1000 * secondsAheadOfUtc());
  const stamp = clock.toISOString().slice(0, "YYYY-MM-DDThh:mm:ss".length);
  const anchor = document.createElement("a");
  anchor.download = `lander-${label}${stamp.replace("T", "-").replaceAll(":", "")}.${extension}`;
  anchor.href = URL.createObjectURL(content);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
}

export function saveScreenshot() {
  wholePicture().toBlob((picture) => picture && download(picture, "png"));
}

// As plain text, a phone would add ".txt" to the name.
const BYTES = { type: "application/octet-stream" };

/**
 * @param {string} replay
 * @param {string} [label]
 */
export function saveReplay(replay, label) {
  download(
    new Blob([replay], BYTES),
    replay.startsWith("lander-challenge") ? "challenge" : "replay",
    label,
  );
}

/**
 * A replay may be too long for a link, so the inspector asks for it once it has opened. They talk by a
 * channel, since an isolated page loses its hold on the tabs that it opens.
 * @param {string} replay If it is empty, the inspector shows its own example.
 * @param {number} tick
 */
export function inspect(replay, tick) {
  const name = `game-${crypto.getRandomValues(new Uint32Array(1))}`;
  if (!open(replay ? `inside/index.html#${name}` : "inside/index.html"))
    return notify("Allow this site to open a new tab, and try again.");
  if (!replay) return;
  const channel = new BroadcastChannel(name);
  channel.onmessage = () => {
    channel.postMessage({ replay, tick });
    channel.close();
  };
}

/**
 * @param {number} address
 * @param {number} size
 */
export function saveBackup(address, size) {
  download(new Blob([bytesAt(address, size).slice()], BYTES), "backup");
  postponeAdvice();
}

/**
 * @param {string} replay
 * @param {string} caption A line to go before the link, or "".
 */
export function linkReplay(replay, caption) {
  const link = packReplay(replay).then((fragment) => {
    if (fragment === null) throw new RangeError("the flight is too long for a link.");
    return `${caption} ${new URL(fragment, location.href).href}`.trim();
  });
  const copied = caption
    ? "The result and its link have been copied."
    : "The link has been copied.";
  offerText(link, copied).catch(() => {
    notify("This flight is too long for a link, so here it is as a file.");
    saveReplay(replay);
  });
}

/**
 * The library is fetched when it is first needed. A pad cannot reach the dialog's button, so it also
 * closes when the menu under it moves.
 * @param {string} replay
 */
export async function showQrCode(replay) {
  const fragment = await packReplay(replay);
  /** @type {typeof import("./qr.js") | undefined} */
  const library = await import(new URL("qr.js", import.meta.url).href).catch(() => undefined);
  if (!library) return notify("The QR code needs a connection. Share the link instead.");
  const canvas = element("qr-code", HTMLCanvasElement);
  if (fragment === null || !library.drawQrCode(canvas, new URL(fragment, location.href).href))
    return notify("This flight is too long for a QR code. Share the link or the file instead.");
  const dialog = element("qr", HTMLDialogElement);
  const watcher = new MutationObserver(() => dialog.close());
  watcher.observe(element("status", HTMLElement), { childList: true });
  dialog.onclose = () => watcher.disconnect();
  if (!dialog.open) dialog.showModal();
}

async function openLink() {
  isShowingLink = false;
  if (!isLink(location.hash)) return;
  const bytes = await unpackReplay(location.hash);
  await takeTurn();
  if (!bytes) notify("This link is damaged or cut short, so its flight cannot be shown.");
  else isShowingLink = Boolean(withFiles(program.open_replay, { name: SHARED_NAME, bytes }));
}

// A link stays in the address bar for as long as its flight is on show, so that a reload leads to
// what the player was looking at.
export function dropLinkOnceLeft() {
  if (!isShowingLink || readText(program.watched_name()) === SHARED_NAME) return;
  isShowingLink = false;
  history.replaceState(history.state, "", location.pathname + location.search);
}

export async function listenForLinks() {
  addEventListener("hashchange", openLink);
  await openLink();
}
