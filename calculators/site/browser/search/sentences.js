// Picks the part of a rule to show under its title.

import { likeness, sum } from "./relevance.js";
import { termsOf } from "./terms.js";

/**
 * @import {Entry} from "./index.js"
 * @import {Term} from "./terms.js"
 */

/** A passage replaces the lead only if it matches this many times as much of the question. */
const CLEARLY_BETTER = 1.5;
const MOST_OF_THE_QUESTION = 0.7;
const CELL_BREAK = " | ";

// These paragraphs argue both sides of a ruling, so a line from them could say the opposite of it.
const ARGUMENT = /^(?:What is unclear|Why)\./;
const LEANS_ON_CONTEXT =
  /^(?:That|This(?! site)|These|Those|There|It|Its|They|He|She|So|In other|Each one|Both|Only its|You need both)\b/;
const ONLY_POINTS_ELSEWHERE =
  /^(?:See|A ruling|Rulings|The (?:calculator|examples?|source|ambush|escape))\b/;

/**
 * @param {Entry} entry
 * @param {Term[]} asked
 * @param {(term: Term) => number} rarity
 */
export function answeringSentence(entry, asked, rarity) {
  const [lead, ...lines] = entry.text.split("\n");
  // A step of a story makes no sense without the steps before it.
  if (entry.id.includes("-example-")) return lead;
  const title = termsOf(entry.title);
  const opening = termsOf(lead);
  const match = (/** @type {Term[]} */ terms) =>
    sum(asked, (term) => rarity(term) * likeness(term, [...title, ...terms]));

  // A passage must also take in most of the question, not just one word that the lead lacks.
  const bar = Math.max(match(opening) * CLEARLY_BETTER, sum(asked, rarity) * MOST_OF_THE_QUESTION);
  let best = { shown: lead, match: bar };
  for (const shown of [...rowAskedFor(lines, asked), ...sentencesIn(lines)]) {
    const passage = { shown, match: match(termsOf(shown)) };
    if (passage.match > best.match) best = passage;
  }
  return best.shown;
}

/** @param {string[]} lines */
function sentencesIn(lines) {
  return lines
    .filter((line) => !line.includes(CELL_BREAK) && !ARGUMENT.test(line))
    .flatMap((line) => line.split(/(?<=\.) (?=[A-Z])/))
    .filter((sentence) => /\."?$/.test(sentence))
    .filter(
      (sentence) => !LEANS_ON_CONTEXT.test(sentence) && !ONLY_POINTS_ELSEWHERE.test(sentence),
    );
}

/**
 * The table row that the question names, with its column headings, if it names exactly one.
 * @param {string[]} lines
 * @param {Term[]} asked
 */
function rowAskedFor(lines, asked) {
  const isAsked = (/** @type {string} */ cell) => {
    const terms = termsOf(cell);
    // A bare number in a question could be anything.
    return /[a-z]{4}/i.test(cell) && terms.length && terms.every((t) => likeness(t, asked) === 1);
  };
  const rows = [];
  /** @type {string[]} */
  let headings = [];
  for (const cells of lines.map((line) => line.split(CELL_BREAK))) {
    if (cells.length === 1) headings = [];
    else if (!headings.length) headings = cells;
    else if (cells.some(isAsked)) {
      rows.push(cells.map((cell, column) => `${headings[column]}: ${cell}`).join(" · "));
    }
  }
  return rows.length === 1 ? rows : [];
}
