// Short messages at the foot of the screen. They float, so nothing shifts.

import { button, make } from "./dom.js";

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
 * A message that stays until it is dismissed.
 * @param {string} text
 * @param {Node[]} extras
 */
export function warn(text, ...extras) {
  const notice = make("p", {}, make("span", {}, text), ...extras);
  notice.append(button("Dismiss", () => notice.remove()));
  tray.append(notice);
}
