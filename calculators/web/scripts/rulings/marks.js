// Carries the table's rulings into the page: marks on the rulings, and switches in its links.

import { all, one } from "../page/dom.js";
import { rulings } from "./store.js";

/** @param {ParentNode} parent */
export function applyRulings(parent) {
  for (const ruling of all(parent, "[data-switch]")) {
    const chosen = rulings.chosen[ruling.dataset.switch ?? ""];
    for (const reading of all(ruling, "[data-option]")) {
      one(reading, ".yours").hidden = reading.dataset.option !== chosen;
    }
  }
  for (const link of all(parent, "a[data-carry]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const url = new URL(link.href);
    // A calculator may be under other rulings than the table's, and hands those on.
    const inForce = JSON.parse(
      link.closest("[data-rulings]")?.getAttribute("data-rulings") ?? "{}",
    );
    for (const name of link.dataset.carry?.split(" ") ?? []) {
      url.searchParams.set(name, inForce[name] ?? rulings.current[name]);
    }
    link.href = url.href;
  }
}
