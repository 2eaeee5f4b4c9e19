// Saves the site for offline use, and says how that stands.

import { all, button } from "./dom.js";
import { flash, warn } from "./notice.js";
import { python } from "./python.js";
import { root } from "./settings.js";

const MESSAGES = {
  unsaved: "Not saved for offline use yet.",
  saving: "Saving for offline use…",
  ready: "Ready to work offline.",
  failed: "Saving for offline use didn't finish.",
  refused: "This browser won't keep the site for offline use. All else works.",
};

/** @type {keyof typeof MESSAGES} */
let status = "unsaved";

export class OfflineStatus extends HTMLElement {
  connectedCallback() {
    render(this);
  }
}

export async function startOffline() {
  const workers = serviceWorkers();
  if (!workers) return report("refused");
  const isControlled = workers.controller?.scriptURL === `${root}sw.js`;
  let hasOlderRelease = isControlled;
  workers.addEventListener("controllerchange", () => {
    if (hasOlderRelease)
      warn(
        "A new version is ready.",
        button("Reload", () => location.reload()),
      );
    else flash(MESSAGES.ready);
    hasOlderRelease = true;
    report("ready");
  });
  // Not before Python has started, so that saving never competes with the first answer.
  python.addEventListener("ready", () => setTimeout(save, 500), { once: true });
  if (isControlled && (await isSaved())) report("ready");
  else hasOlderRelease = false;
}

/** A browser can clear the files and leave the service worker. */
async function isSaved() {
  const names = await caches.keys().catch(() => []);
  return names.some((name) => name.startsWith(`table-rulings ${root}`));
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function save() {
  if (status === "ready" || status === "saving") return;
  report("saving");
  try {
    const existing = await navigator.serviceWorker.getRegistration(root);
    if (existing?.scope === root && !(await isSaved())) await existing.unregister();
    const { installing, active } = await navigator.serviceWorker.register(`${root}sw.js`);
    if (active) report("ready");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && status === "saving") report("failed");
      if (installing.state === "activated") report("ready");
    });
  } catch (error) {
    const isNetwork = error instanceof TypeError && /fetch/i.test(error.message);
    report(isNetwork ? "failed" : "refused");
  }
}

/** @param {typeof status} next */
function report(next) {
  status = next;
  for (const element of all(document, "offline-status")) render(element);
}

/** @param {HTMLElement} element */
function render(element) {
  const offer = status === "unsaved" ? "Save now" : status === "failed" ? "Retry" : "";
  element.dataset.state = status;
  element.replaceChildren(MESSAGES[status], offer && button(offer, save));
}
