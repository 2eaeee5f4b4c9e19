// The clipboard and the share sheet, and what to do when they refuse.

import { make } from "./dom.js";
import { flash, warn } from "./notice.js";
import { say } from "./words.js";

const box = make("textarea", { readOnly: true });

/**
 * @param {string | Promise<string>} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation = say("Link copied.")) {
  try {
    await writeToClipboard(text);
    box.parentElement?.remove();
    flash(confirmation);
  } catch {
    Object.assign(box, { value: await text, ariaLabel: say("Text to copy") });
    warn(say("This browser refused the clipboard. Copy it from here."), box);
    box.focus();
    box.select();
  }
}

/**
 * Safari allows a write only during the tap, so text that is yet to come goes in as a promise.
 * @param {string | Promise<string>} text
 */
async function writeToClipboard(text) {
  if (typeof text === "string" || !("ClipboardItem" in window))
    return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export const canShare = "share" in navigator;

/**
 * @param {string} text
 * @param {string} url
 */
export async function share(text, url) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(`${text}\n${url}`, say("Answer copied."));
  }
}
