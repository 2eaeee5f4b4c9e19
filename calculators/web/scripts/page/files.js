// Handing the reader a file.

import { make } from "./dom.js";

/**
 * @param {string} title Names the file.
 * @param {unknown} data
 */
export function saveAsJson(title, data) {
  const file = new Blob([`${JSON.stringify(data, null, 1)}\n`], { type: "application/json" });
  const href = URL.createObjectURL(file);
  make("a", { href, download: `${title}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
