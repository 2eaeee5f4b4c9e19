// Changing language keeps the page, the rule in view, what is typed and the fight.

import { all, isPlainClick, within } from "../page/dom.js";
import { warn } from "../page/notice.js";
import { root, siteRoot, storageKey } from "../page/settings.js";
import { say } from "../page/words.js";

const CHOICE = storageKey("language");
const LUGGAGE = `${CHOICE}:luggage`;

export function startLanguages() {
  unpack();
  document.addEventListener("click", tapped, { capture: true });
  // For a link that is copied, or opened in a new tab.
  document.addEventListener("pointerdown", (event) => aim(within(event, "a[data-folder]")));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && fold());
}

/** @param {MouseEvent} event */
function tapped(event) {
  const link = /** @type {HTMLAnchorElement | null} */ (within(event, "a[data-folder]"));
  if (within(event, "[data-decline-language]")) decline();
  if (link || !within(event, ".languages")) fold();
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  aim(link);
  quietly(() => localStorage.setItem(CHOICE, link.hreflang));
  if (link.hreflang === document.documentElement.lang) return hideOffers();
  document.dispatchEvent(new Event("changing-language"));
  const state = { ...history.state, scroll: undefined };
  const luggage = { from: location.pathname, path: link.pathname, state };
  quietly(() => sessionStorage.setItem(LUGGAGE, JSON.stringify(luggage)));
  location.assign(link.href);
}

/** Embedded calculators and fights keep their place in the history entry, which is left behind. */
function unpack() {
  quietly(() => {
    const luggage = JSON.parse(sessionStorage.getItem(LUGGAGE) ?? "null");
    sessionStorage.removeItem(LUGGAGE);
    // Offline, the service worker sends a reader back to a language that it has saved.
    const isSentBack = luggage?.from === location.pathname;
    if (isSentBack || luggage?.path === location.pathname) history.replaceState(luggage.state, "");
    if (!isSentBack) return;
    hideOffers();
    warn(say("That language isn't saved for offline use. Try again when you are online."));
  });
}

/** @param {HTMLElement | null} link */
function aim(link) {
  if (!(link instanceof HTMLAnchorElement)) return;
  const isMirrored = document.querySelector(`link[hreflang=${link.hreflang}]`);
  const page = (location.origin + location.pathname).slice(root.length) + location.search;
  link.href = siteRoot + link.dataset.folder + (isMirrored ? page + fragment() : "");
}

/** What a link carries, less its verdict, which is in the sender's words. Else the heading in view. */
function fragment() {
  const carried = location.hash.replace(/(^#|&)v=.*/, "");
  if (carried.includes("=")) return carried;
  const headings = all(document, ".md-content :is(h2, h3)[id]");
  const passed = headings.findLast((it) => it.getBoundingClientRect().top < innerHeight / 3);
  const named = document.getElementById(carried.slice(1));
  const top = named?.getBoundingClientRect().top ?? -1;
  if (top >= 0 && top < innerHeight) return carried;
  return passed && scrollY > 0 ? `#${passed.id}` : "";
}

/** Whoever has never chosen has now. Whoever has is only reading this one link. */
function decline() {
  quietly(() => {
    if (localStorage.getItem(CHOICE)) sessionStorage.setItem(`${CHOICE}:declined`, "yes");
    else localStorage.setItem(CHOICE, document.documentElement.lang);
  });
  hideOffers();
}

function hideOffers() {
  for (const offer of all(document, ".language-offer")) offer.hidden = true;
}

function fold() {
  document.querySelector(".languages")?.removeAttribute("open");
}

/** @param {() => void} useStorage Where that is blocked, the choice lasts as long as the address. */
function quietly(useStorage) {
  try {
    useStorage();
  } catch {}
}
