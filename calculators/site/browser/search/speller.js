// Guesses what a mistyped or half-typed query was meant to say.

import { inThesaurus, THESAURUS_WORDS, termsIn } from "./terms.js";
import { isFiller, isJapanese, stemOf, wordsOf } from "./words.js";

const MOST_COMPLETIONS = 6;
const COMPLETION_TRUST = 0.9;
// "Bloc" is surely half-typed, but "bow" is more likely a bow than the start of anything.
const COMPLETION_OF_A_WORD_TRUST = 0.3;

/** @typedef {{words: string[], trust: number}} Guess */

export class Speller {
  /** @param {string[]} texts Everything that can be found. */
  constructor(texts) {
    const written = texts.flatMap(wordsOf);
    this.text = written.join(" ");
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const word of [...written, ...THESAURUS_WORDS]) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    /** Commonest first, so that the commonest wins a tie. */
    this.words = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
    this.stems = new Set(this.words.map(stemOf));
  }

  /**
   * @param {string} query
   * @returns {Guess[]}
   */
  guesses(query) {
    const typed = wordsOf(query);
    const words = typed.flatMap((word) => this.corrected(word));
    const last = typed.at(-1);
    if (!last || /[\s?？.。!]$/.test(query)) return [{ words, trust: 1 }];

    const before = words.slice(0, -this.corrected(last).length);
    const completed = this.completions(last, before).map((word) => ({
      words: [...before, word],
      trust: this.knows(last) ? COMPLETION_OF_A_WORD_TRUST : COMPLETION_TRUST,
    }));
    // Where a word can be finished, that is likelier than a slip.
    return [{ words: completed.length ? [...before, last] : words, trust: 1 }, ...completed];
  }

  /** @param {string} word */
  knows(word) {
    return isFiller(word) || this.stems.has(stemOf(word)) || inThesaurus(word);
  }

  /** @param {string} word Perhaps half-typed. */
  recognizes(word) {
    return this.knows(word) || this.startingWith(word).length > 0;
  }

  /**
   * @param {string} start
   * @param {string[]} before
   */
  completions(start, before) {
    if (/^\d+$/.test(start)) return [];
    if (isJapanese(start)) return this.japaneseCompletions(start).slice(0, MOST_COMPLETIONS);
    const words = this.startingWith(start).filter((word) => !isFiller(word));
    // After "zone of", "con" is "control" and not "contact".
    const lead = before.slice(-2).join(" ");
    const inPhrase =
      before.length > 1 ? words.filter((w) => this.text.includes(`${lead} ${w}`)) : [];
    return (inPhrase.length ? inPhrase : words).slice(0, MOST_COMPLETIONS);
  }

  /**
   * Tries the run, its last katakana, and the run as katakana, since a keyboard shows hiragana
   * until the word is converted.
   * @param {string} run
   */
  japaneseCompletions(run) {
    const finish = (/** @type {string} */ start) =>
      this.startingWith(start).filter((word) => termsIn([word]).length === 1);
    const [, head, tail] = run.match(/^(.*?)([\p{sc=Katakana}ー]{2,})$/u) ?? [run, "", run];
    const katakana = run.replace(/[ぁ-ゖ]/g, (kana) =>
      String.fromCharCode(kana.charCodeAt(0) + 0x60),
    );
    const converted = katakana === run ? [] : [katakana, ...finish(katakana)];
    return [...finish(tail).map((word) => head + word), ...converted.filter((w) => this.knows(w))];
  }

  /** @param {string} start */
  startingWith(start) {
    return this.words.filter((word) => word.startsWith(start) && word !== start);
  }

  /**
   * @param {string} word
   * @returns {string[]} Two words, where the slip was a missing space.
   */
  corrected(word) {
    if (word.length < 4 || /\d/.test(word) || isJapanese(word) || this.knows(word)) return [word];
    // People seldom get the first letter wrong, and trusting it keeps "pizza" from being anything.
    const near = this.words.filter(
      (known) => known[0] === word[0] && Math.abs(known.length - word.length) <= 2,
    );
    // One changed letter turns most short words into others: a cake is not a cave.
    const isLikely = (/** @type {string} */ known) =>
      word.length > 4 || known.length !== 4 || [...word].every((letter) => known.includes(letter));
    const within = (/** @type {number} */ slips) =>
      near.find((known) => slipsBetween(word, known) <= slips && isLikely(known));
    const meant = within(1) ?? this.split(word) ?? (word.length > 6 ? within(2) : undefined);
    return (meant ?? word).split(" ");
  }

  /** @param {string} word */
  split(word) {
    for (let at = 3; at <= word.length - 3; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every((half) => this.words.includes(half))) return halves.join(" ");
    }
  }
}

/**
 * Damerau-Levenshtein distance. MiniSearch's own fuzzy match counts swapped letters, the
 * commonest slip, as two, and would also bend words that are spelled correctly.
 * @param {string} a
 * @param {string} b
 */
function slipsBetween(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : replaced;
      row.push(Math.min(replaced, swapped, rows[i - 1][j] + 1, row[j - 1] + 1));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
