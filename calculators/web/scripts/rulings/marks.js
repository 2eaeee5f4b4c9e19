// Carries the table's rulings into the page: beside each rule, at each citation, and in its links.

import { all, one } from "../page/dom.js";
import { rulingBox } from "./boxes.js";
import { DEFAULTS, hasRulings, partOn, rulings } from "./store.js";

const LISTS = ".steps, .log";
/** Links that say which rule an answer rests on. A mention in a rule's prose is not one. */
export const CITATIONS = `:is(${LISTS}) a[data-rule]`;

/** @type {WeakMap<Element, {box: HTMLElement, content: string}>} By the element that holds it. */
const boxes = new WeakMap();

/** @param {ParentNode} parent */
export function applyRulings(parent) {
  markReadings(parent);
  carrySwitches(parent);
  for (const rule of all(parent, "[data-rule-id]")) {
    const part = partOn(rulings.table, [rule.dataset.ruleId ?? ""]);
    const box = renewBox(rule, part, !rule.matches(".excerpt"));
    // Ahead of the rule's own text, which states the default.
    if (box) rule.insertBefore(box, rule.querySelector(":scope > :not(h1, h2, h3, h4, h5, h6)"));
  }
  /** @type {Map<string, Element | null>} The list in which each rule was last cited. */
  const cited = new Map();
  for (const link of all(parent, CITATIONS)) {
    const [rule, step] = [link.dataset.rule ?? "", link.closest("li") ?? link];
    const box = renewBox(step, partAt(link, rule), false);
    if (box) step.append(box);
    const list = link.closest(LISTS);
    boxes.get(step)?.box.classList.toggle("repeated", cited.get(rule) === list);
    cited.set(rule, list);
  }
}

/**
 * The table's rulings at a citation, less a choice that its answer doesn't follow.
 * @param {Element} link
 * @param {string} rule
 */
export function partAt(link, rule) {
  const part = partOn(rulings.table, [rule]);
  // A fight has readings of its own, which may change as it goes.
  if (link.closest(".log")) return { ...part, choices: {} };
  const followed = Object.entries(part.choices).filter(
    ([name, option]) => (rulingsAt(link)[name] ?? option) === option,
  );
  return { ...part, choices: Object.fromEntries(followed) };
}

/**
 * An answer may be under other rulings than the table's.
 * @param {Element} element
 * @returns {import("./store.js").Choices}
 */
function rulingsAt(element) {
  return JSON.parse(element.closest("[data-rulings]")?.getAttribute("data-rulings") ?? "{}");
}

/**
 * Takes away a box that is out of date.
 * @param {Element} holder
 * @param {import("./store.js").Table} part
 * @param {boolean} isEditable
 * @returns {HTMLElement | undefined} A new one to put in, if one is needed.
 */
function renewBox(holder, part, isEditable) {
  const [old, content] = [boxes.get(holder), hasRulings(part) && JSON.stringify(part)];
  if (old?.content === content) return;
  old?.box.remove();
  boxes.delete(holder);
  if (!content) return;
  const box = rulingBox(part, isEditable);
  boxes.set(holder, { box, content });
  return box;
}

/** @param {ParentNode} parent */
function markReadings(parent) {
  for (const ruling of all(parent, "[data-switch]")) {
    const name = ruling.dataset.switch ?? "";
    const chosen = rulings.chosen[name];
    for (const reading of all(ruling, "[data-option]")) {
      const isChosen = reading.dataset.option === chosen;
      one(reading, ".yours").hidden = !isChosen;
      reading.toggleAttribute("data-table-ruling", isChosen);
      if (reading.dataset.option === (chosen ?? DEFAULTS[name]))
        reading.parentElement?.prepend(reading);
    }
  }
}

/** @param {ParentNode} parent */
function carrySwitches(parent) {
  for (const link of all(parent, "a[data-carry]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const url = new URL(link.href);
    const inForce = { ...rulings.current, ...rulingsAt(link) };
    for (const name of link.dataset.carry?.split(" ") ?? [])
      url.searchParams.set(name, inForce[name]);
    link.href = url.href;
  }
}
