// Turns English, Japanese and Russian text into the terms that search compares.

import { stemmer as englishStem } from "@orama/stemmers/english";
import { stemmer as russianStem } from "@orama/stemmers/russian";

const STOP_WORDS = new Set(
  `a about am an and any are as at be by can could did do does for from get gets had has have he her
  him his how i if in into is it its me my of on or our she should so that the their them then there
  they this to us was we what when where which who whom why will with would you your s t
  а бы в во да для до если есть же за и из или как какая какие какой когда ли меня мне мой можно может
  на надо нужно о он она от по при с со то у что это я`.split(/\s+/),
);

// Kana between the words are mostly grammar, and endings change; kanji and katakana carry meaning.
const WORD =
  /[\p{sc=Han}々]+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|[\p{sc=Latin}\p{sc=Cyrillic}\d]+/gu;

/** @param {string} text */
export function termsOf(text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/n['’]t\b/g, " not");
  return (plain.match(WORD) ?? []).filter((word) => !STOP_WORDS.has(word)).flatMap(stems);
}

/** @param {string} word */
function stems(word) {
  if (/\p{sc=Cyrillic}/u.test(word)) return [russianStem(word)];
  if (/\p{sc=Han}/u.test(word)) return word.length > 1 ? pairsIn(word) : [word];
  if (/\p{sc=Katakana}/u.test(word)) return [word];
  if (/\p{sc=Hiragana}/u.test(word)) return [];
  return [englishStem(american(word))];
}

/**
 * Japanese has no spaces, so a run of kanji is matched by its overlapping pairs.
 * @param {string} run
 */
function pairsIn(run) {
  return Array.from({ length: run.length - 1 }, (_, start) => run.slice(start, start + 2));
}

/** @param {string} word */
function american(word) {
  return word
    .replace(/(?<=\w{3})our/, "or")
    .replace(/(?<=\w{3}[iy])s(?=e[ds]?$|ing$|ation)/, "z")
    .replace(/(?<=fen)c(?=es?$)/, "s")
    .replace(/(?<=[tb])re(?=s?$)/, "er");
}
