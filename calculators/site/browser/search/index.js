// Ranks rules for a question. It touches no DOM, so it can be measured under Node.

import { inMeantLayout } from "./layouts.js";
import { Relevance } from "./relevance.js";
import { answeringSentence } from "./sentences.js";
import { Speller } from "./speller.js";
import { termsIn, termsOf } from "./terms.js";
import { wordsOf } from "./words.js";

/**
 * @import {Term} from "./terms.js"
 *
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
 *
 * @typedef {object} Results
 * @property {string} query As it was read, which may be on another keyboard layout.
 * @property {Hit[]} hits Best first.
 * @property {"answered" | "gap" | "unanswered"} outcome A gap is a topic known to be left out.
 */

const LONGEST_QUERY = 400;
const MOST_HITS = 20;
/** A hit with less than this share of the best score is noise. */
const FAINTEST_HIT = 0.2;
/** An entry that takes in less of a question than this doesn't answer it. */
const LEAST_COVERAGE = 0.5;
const OTHER_GAME_WEIGHT = 0.5;
/** Rules come before the rulings that repeat their words, and before whole pages. */
const KIND_WEIGHTS = new Map([
  ["ruling", 0.9],
  ["calculator", 0.7],
  ["page", 0.7],
]);
const ASKED_FOR_CALCULATOR_WEIGHT = 2;

export class RuleSearch {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.relevance = new Relevance(entries);
    this.speller = new Speller(entries.flatMap((e) => [e.title, e.text, ...e.aliases]));
    this.games = [...new Set(entries.map((entry) => entry.game))];
    this.exactNames = new Map(entries.map((entry) => [entry, exactNamesOf(entry)]));
  }

  /**
   * @param {string} query
   * @returns {Results}
   */
  find(query) {
    const typed = inMeantLayout(query.slice(0, LONGEST_QUERY), (word) =>
      this.speller.recognizes(word),
    );
    const guesses = this.speller
      .guesses(typed)
      .map(({ words, trust }) => ({ asked: distinct(termsIn(words)), trust }))
      .filter(({ asked }) => this.isOnTopic(asked, typed));
    const ranked = this.entries
      .flatMap((entry) =>
        guesses
          .map(({ asked, trust }) => ({ entry, asked, score: trust * this.score(entry, asked) }))
          .sort(byScore)
          .slice(0, 1),
      )
      .sort(byScore);

    const name = wordsOf(typed).join(" ");
    const named = this.entries.filter((entry) => this.exactNames.get(entry)?.includes(name));
    const others = ranked.filter(
      ({ entry, score }) => score > ranked[0].score * FAINTEST_HIT && !named.includes(entry),
    );
    const best = [...named.map((entry) => ({ entry, asked: [] })), ...others].slice(0, MOST_HITS);
    const hits = best.map(({ entry, asked }) => ({
      entry,
      sentence: answeringSentence(entry, asked, (term) => this.relevance.rarity(term)),
    }));
    return { query: typed, hits, outcome: this.outcomeOf(best[0]) };
  }

  /**
   * @param {{entry: Entry, asked: Term[]} | undefined} best
   * @returns {Results["outcome"]}
   */
  outcomeOf(best) {
    if (!best || this.relevance.coverage(best.entry.id, best.asked) < LEAST_COVERAGE) {
      return "unanswered";
    }
    return best.entry.kind === "gap" ? "gap" : "answered";
  }

  /**
   * One chance word in common doesn't make "best pizza in town" a question about the rules.
   * @param {Term[]} asked
   * @param {string} typed Before any guess at its spelling.
   */
  isOnTopic(asked, typed) {
    const known = asked.filter((term) => this.relevance.knows(term));
    return known.length * 2 > asked.length || this.relevance.hasNameIn(termsOf(typed));
  }

  /**
   * @param {Entry} entry
   * @param {Term[]} asked
   */
  score(entry, asked) {
    const ideas = asked.flatMap((term) => term.ideas);
    const isAsked = (/** @type {string} */ game) => ideas.includes(game.toLowerCase());
    let weight = 1;
    if (!isAsked(entry.game) && this.games.some(isAsked)) weight *= OTHER_GAME_WEIGHT;
    if (entry.kind === "calculator" && ideas.includes("calculator")) {
      weight *= ASKED_FOR_CALCULATOR_WEIGHT;
    } else {
      weight *= KIND_WEIGHTS.get(entry.kind) ?? 1;
    }
    return weight * this.relevance.score(entry.id, asked);
  }
}

/**
 * What puts an entry first outright. A calculator's id, `calculators/soak/`, gives "soak calculator".
 * @param {Entry} entry
 */
function exactNamesOf({ id, title }) {
  return [id.replace(/^calculators\/(.+)/, "$1 calculator"), title].map((name) =>
    wordsOf(name).join(" "),
  );
}

/**
 * Saying a thing twice, in the same words or others, doesn't make it count twice.
 * @param {Term[]} terms
 */
function distinct(terms) {
  return terms.filter(
    (term, at) => terms.findIndex((t) => `${t.ideas}` === `${term.ideas}`) === at,
  );
}

/** @type {(a: {score: number}, b: {score: number}) => number} */
const byScore = (a, b) => b.score - a.score;
