// What a calculator held when the reader left it: for Back and reload, and for a return by the menu.

import { keep } from "../navigation/address.js";
import { root, storageKey } from "../page/settings.js";
import { rulings } from "../rulings/store.js";

/**
 * @typedef {import("../navigation/query.js").Pairs} Pairs
 * @typedef {object} Memory
 * @property {Pairs} pairs
 * @property {Record<string, string>} table The table's rulings at the time.
 */

export class CalculatorMemory {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.key = storageKey(`inputs ${root}${name}`);
  }

  /** What was on screen under this history entry. */
  get ofThisEntry() {
    return upToDate(history.state?.[this.name]);
  }

  /** What was last on screen in this tab. An address from elsewhere shows just what it says. */
  get ofThisTab() {
    const isFromWithin = document.readyState === "complete" || document.referrer.startsWith(root);
    try {
      return isFromWithin ? upToDate(JSON.parse(sessionStorage.getItem(this.key) ?? "null")) : null;
    } catch {
      return null;
    }
  }

  /**
   * @param {Pairs} pairs
   * @param {Pairs} borrowed Another table's rulings, which end with its link.
   */
  save(pairs, borrowed) {
    const table = rulings.current;
    keep(this.name, { pairs, table });
    const own = pairs.map(([name, text]) => {
      const isBorrowed = borrowed.some((pair) => pair[0] === name && pair[1] === text);
      return [name, isBorrowed ? table[name] : text];
    });
    try {
      sessionStorage.setItem(this.key, JSON.stringify({ pairs: own, table }));
    } catch {
      // Storage is blocked, so only Back returns to these inputs.
    }
  }
}

/**
 * The inputs, with any ruling that the table has changed since.
 * @param {Memory | Pairs | null | undefined} memory An older release kept the pairs alone.
 * @returns {Pairs | null}
 */
function upToDate(memory) {
  if (!memory) return null;
  if (Array.isArray(memory)) return memory;
  const changed = rulings.changedSince(memory.table);
  return memory.pairs.map(([name, text]) => [name, changed[name] ?? text]);
}
