// Ranks rules for a question. It touches no DOM, so it can be measured under Node.

import MiniSearch from "minisearch";
import { termsOf } from "./terms.js";

/**
 * @typedef {object} Entry As site/exports.py writes it.
 * @property {string} id
 * @property {string} game
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {string[]} aliases
 * @property {string} url
 *
 * @typedef {{entry: Entry, sentence: string}} Hit
 */

const LONGEST_QUERY = 400;

export class RuleSearch {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = new Map(entries.map((entry) => [entry.id, entry]));
    this.index = new MiniSearch({
      fields: ["title", "aliases", "text", "game"],
      tokenize: termsOf,
      searchOptions: {
        boost: { title: 3, aliases: 2 },
        fuzzy: 0.2,
        prefix: (term) => term.length > 2,
      },
    });
    this.index.addAll(entries);
  }

  /**
   * @param {string} query
   * @returns {Hit[]} Best first.
   */
  find(query) {
    return this.index.search(query.slice(0, LONGEST_QUERY)).flatMap(({ id }) => {
      const entry = this.entries.get(id);
      return entry ? [{ entry, sentence: entry.text.split("\n")[0] }] : [];
    });
  }
}
