// Hands a link to the player: by the system's share sheet on a phone, and otherwise by the
// clipboard. Browsers allow each only during a gesture, and a frame may forbid either.

import { element, notify } from "./messages.js";

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share(/^http\S+$/.test(text) ? { url: text } : { text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"; // the player's own choice
  }
}

/**
 * WebKit wants the writing begun before anything is awaited, and will wait for the text itself.
 * @param {Promise<string>} text
 */
async function copyWhenReady(text) {
  const content = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  content.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * The older way, which also works in a frame and without HTTPS.
 * @param {string} text
 */
function copyByCommand(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", fill);
  const isAllowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isAllowed && isCopied;
}

/**
 * For when there was no gesture, as with a gamepad. The button makes one.
 * @param {string} text
 * @param {string} copied
 */
function showWithButton(text, copied) {
  const dialog = element("sharing", HTMLDialogElement);
  const field = element("link", HTMLInputElement);
  field.value = text;
  element("copy", HTMLButtonElement).onclick = () => {
    field.select();
    if (!copyByCommand(text)) return;
    dialog.close();
    notify(copied);
  };
  if (!dialog.open) dialog.showModal();
}

/**
 * Call it during the gesture. It fails only if `text` does.
 * @param {Promise<string>} text
 * @param {string} copied What to say if it goes to the clipboard.
 */
export async function offerText(text, copied) {
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  if (hasSheet && (await share(await text))) return;
  if ((await copyWhenReady(text)) || copyByCommand(await text)) notify(copied);
  else showWithButton(await text, copied);
}
