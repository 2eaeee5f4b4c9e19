// The clipboard and the share sheet, and what to do when they refuse.

import { make } from "./dom.js";
import { flash, warn } from "./notice.js";
import { say } from "./words.js";

const box = make("textarea", { readOnly: true });

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation = say("Link copied.")) {
  try {
    await navigator.clipboard.writeText(text);
    box.parentElement?.remove();
    flash(confirmation);
  } catch {
    Object.assign(box, { value: text, ariaLabel: say("Text to copy") });
    warn(say("This browser refused the clipboard. Copy it from here."), box);
    box.focus();
    box.select();
  }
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
