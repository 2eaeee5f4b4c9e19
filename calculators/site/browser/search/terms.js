// Turns words into the terms that search compares. A term that the thesaurus knows also carries
// its ideas, so that "evade", 回避 and "увернулся" all meet a rule that only says "dodge".

import { ENGLISH } from "./thesaurus/english.js";
import { JAPANESE } from "./thesaurus/japanese.js";
import { RUSSIAN } from "./thesaurus/russian.js";
import { isFiller, isJapanese, stemOf, wordsOf } from "./words.js";

/**
 * @typedef {object} Term
 * @property {string} stem What was written, less its ending. It may be several words.
 * @property {string[]} ideas What it means. A word that the thesaurus lacks means only itself.
 */

const LONGEST_PHRASE = 4;
const LONGEST_JAPANESE_WORD = 12;
const SHORTEST_ROOT = 3;
const JAPANESE_FILLER = /ルール|場合|自分|方法|可能|意味|出来|[何時私僕俺教]/g;

/** @type {Map<string, string[]>} Keyed by stems, by a root and its star, or by Japanese text. */
const IDEAS = new Map();
/** Every word of the thesaurus, as spelled there. @type {string[]} */
export const THESAURUS_WORDS = [];

for (const line of [ENGLISH, RUSSIAN, JAPANESE].join("").split("\n").filter(Boolean)) {
  const [idea, others] = line.split(": ");
  for (const phrase of [idea, ...others.split(", ")]) {
    const words = wordsOf(phrase);
    const key = phrase.endsWith("*") ? phrase : words.map(stemOf).join(" ");
    IDEAS.set(key, [...new Set(IDEAS.get(key)).add(idea)]);
    THESAURUS_WORDS.push(...words);
  }
}

/** @param {string} text */
export const termsOf = (text) => termsIn(wordsOf(text));

/** @param {string} word */
export const inThesaurus = (word) => Boolean(ideasOf([word], [stemOf(word)]));

/**
 * @param {string[]} words
 * @returns {Term[]}
 */
export function termsIn(words) {
  const stems = words.map(stemOf);
  const terms = [];
  for (let at = 0, length; at < words.length; at += length) {
    // The longest phrase wins: "strike rank" says nothing about striking.
    const ideasAt = (/** @type {number} */ count) =>
      ideasOf(words.slice(at, at + count), stems.slice(at, at + count));
    length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !ideasAt(length)) length--;
    const stem = stems.slice(at, at + length).join(" ");
    if (length > 1) terms.push({ stem, ideas: ideasAt(length) ?? [] });
    else if (isJapanese(stem)) terms.push(...japaneseTerms(stem));
    else if (!isFiller(words[at])) terms.push({ stem, ideas: ideasAt(1) ?? [stem] });
  }
  return terms;
}

/**
 * @param {string[]} words
 * @param {string[]} stems
 */
function ideasOf(words, stems) {
  let ideas = IDEAS.get(stems.join(" "));
  const written = words.join(" ");
  const shortest = written.lastIndexOf(" ") + 1 + SHORTEST_ROOT;
  if (!/[а-я]/.test(written)) return ideas; // Only Russian words are listed by their roots.
  for (let end = written.length; !ideas && end >= shortest; end--) {
    ideas = IDEAS.get(`${written.slice(0, end)}*`);
  }
  return ideas;
}

/**
 * Takes the longest thesaurus word at each place, which gives the same split in every browser,
 * as Intl.Segmenter does not. Of what is left, hiragana is mostly grammar and is dropped.
 * @param {string} run
 * @returns {Term[]}
 */
function japaneseTerms(run) {
  const terms = [];
  let unknown = "";
  for (let at = 0, length; at < run.length; at += length || 1) {
    length = Math.min(LONGEST_JAPANESE_WORD, run.length - at);
    while (length && !isWordAt(run, at, length)) length--;
    const stem = run.slice(at, at + length);
    if (stem) terms.push({ stem, ideas: IDEAS.get(stem) ?? [] });
    unknown += stem ? " " : run[at];
  }
  const rest = (
    unknown.replace(JAPANESE_FILLER, " ").match(/\p{sc=Han}+|[\p{sc=Katakana}ー]{2,}/gu) ?? []
  ).flatMap(pieces);
  return [...terms, ...rest.map((stem) => ({ stem, ideas: [stem] }))];
}

/**
 * @param {string} run
 * @param {number} at
 * @param {number} length
 */
function isWordAt(run, at, length) {
  const word = run.slice(at, at + length);
  // Two katakana inside a longer word are chance: クリ is a critical, but クリスマス isn't.
  const isChance =
    /^\p{sc=Katakana}{2}$/u.test(word) &&
    /\p{sc=Katakana}|ー/u.test(run.charAt(at - 1) + run.charAt(at + length));
  return IDEAS.has(word) && !isChance;
}

/**
 * A compound of kanji is matched by its overlapping pairs.
 * @param {string} run
 */
function pieces(run) {
  if (!/\p{sc=Han}/u.test(run) || run.length < 3) return [run];
  return Array.from({ length: run.length - 1 }, (_, start) => run.slice(start, start + 2));
}
