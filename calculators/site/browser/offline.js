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

export function startOffline() {
  const workers = serviceWorkers();
  if (!workers) return report("refused");
  let hasOlderRelease = workers.controller?.scriptURL === `${root}sw.js`;
  workers.addEventListener("controllerchange", () => {
    const reload = button("Reload", () => location.reload());
    if (hasOlderRelease) warn("A new version is ready.", reload);
    else flash(MESSAGES.ready);
    hasOlderRelease = true;
    report("ready");
  });
  workers.onmessage = ({ data: isWhole }) => report(isWhole ? "ready" : "failed");
  // A browser can clear the files and keep the worker, so have it check. A first save waits
  // until Python has started, so that it never competes with the first answer.
  if (hasOlderRelease) workers.controller?.postMessage("fill");
  else python.addEventListener("ready", () => setTimeout(save, 500), { once: true });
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
    const { installing, active } = await navigator.serviceWorker.register(`${root}sw.js`);
    active?.postMessage("fill");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && status === "saving") report("failed");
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
