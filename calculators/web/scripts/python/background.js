// Starts Python while someone reads, so that the calculator they open next answers at once.

import { settings } from "../page/settings.js";
import { python } from "./client.js";

const CALM_MS = 500;
const LONGEST_GIVING_WAY_MS = 2000;

/**
 * Resolves once Python is on its way, or isn't to start for now.
 * @param {() => Promise<unknown>} moreUrgent A download that comes after an awaited answer and
 *   before an idle Python. It is made on every page, so that it is there when the wifi drops.
 */
export async function startInBackground(moreUrgent) {
  await new Promise((resolve) => addEventListener("load", resolve));
  await pause(CALM_MS);
  // If it is starting already, someone is waiting for an answer.
  if (python.progress !== null) await start();
  await Promise.race([moreUrgent(), pause(LONGEST_GIVING_WAY_MS)]);
  if (!settings.python || Reflect.get(navigator, "connection")?.saveData) return;
  // Each tab would have a Python of its own, so one that nobody has looked at waits.
  if (document.hidden) document.addEventListener("visibilitychange", start, { once: true });
  else start();
}

/** A failure is for a calculator to report, when it tries again. */
function start() {
  return python.start().catch(() => {});
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
