// The clipboard and the share sheet, and what to do when they refuse.

import { make } from "./dom.js";
import { flash, warn } from "./notice.js";

const box = make("textarea", { readOnly: true });

/**
 * @param {string} text
 * @param {string} what Names it in the confirmation, as in "Link copied".
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    box.parentElement?.remove();
    flash(`${what} copied.`);
  } catch {
    Object.assign(box, { value: text, ariaLabel: `${what} to copy` });
    warn("This browser refused the clipboard. Copy it from here.", box);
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
    if (!cancelled) await copy(`${text}\n${url}`, "Answer");
  }
}
