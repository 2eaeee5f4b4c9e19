// Short messages at the foot of the screen. They float, so nothing shifts.

import { all, button, make } from "./dom.js";
import { say } from "./words.js";

const BRIEF_MS = 3000;

const tray = make("div", { className: "notices md-typeset", ariaLive: "polite" });
document.body.append(tray);

/**
 * A message that goes away by itself.
 * @param {string} text
 */
export function flash(text) {
  tray.querySelector(".brief")?.remove();
  const notice = make("p", { className: "brief" }, text);
  tray.append(notice);
  setTimeout(() => notice.remove(), BRIEF_MS);
}

/**
 * A message that stays until it is dismissed, or said again.
 * @param {string} text
 * @param {Node[]} extras
 */
export function warn(text, ...extras) {
  for (const old of all(tray, "p > span:first-child")) {
    if (old.textContent === text) old.parentElement?.remove();
  }
  const place = document.activeElement;
  const notice = make("p", {}, make("span", {}, text), ...extras);
  const dismiss = () => {
    notice.remove();
    if (place instanceof HTMLElement) place.focus({ preventScroll: true });
  };
  notice.append(button(say("Dismiss"), dismiss));
  tray.append(notice);
}
