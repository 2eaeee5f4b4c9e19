// Splits English, Russian and Japanese text into words, and reduces each to its stem.

import { stemmer as englishStem } from "@orama/stemmers/english";
import { stemmer as russianStem } from "@orama/stemmers/russian";

const FILLER = new Set(
  `a able about actually also am an and any anyone anything are as at be because been being but by can could
  did do does doing even for from get gets getting got guy had happen happens has have he her here him go goes going
  his how i if in into is it its just ll me mean means much many my myself of now on or our people person please
  really re rule s she should so some somebody someone something stuff t than that the their them then there these thing
  they this those to too try trying us ve want was we were what where which while why will with work
  works would you your
  а будет бы был была были было быть в вам ведь во вообще вот все вы где да делать для его ее ей ему
  если есть еще же за и из или им их к как какая какие каким какого какое какой какую ко ли меня мне
  мной мог могу могут мое моего моей может можно мои мой мою моя мы на надо нам него нему нужен
  нужно о об он она они от по под почему при про происходит работает с себя сколько со так такое там
  тебя то тогда ты у уже чего чем что чтобы эта эти это этот я`.split(/\s+/),
);

// Japanese has no spaces, so this takes a whole run of it, for the segmenter to split.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+|[\p{sc=Latin}\p{sc=Cyrillic}\d]+/gu;
const SEGMENTER = new Intl.Segmenter("ja", { granularity: "word" });

/** @param {string} word */
export const isJapanese = (word) => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u.test(word);

/** @param {string} word */
export const isFiller = (word) => FILLER.has(word);

/** @param {string} text */
export function wordsOf(text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/・|\u0301/g, "") // The dot in katakana compounds, and Russian stress marks.
    .replace(/\b(?:can['’]?t|cannot|won['’]t|(?:do|does|did|is)nt)\b|n['’]t\b/g, " not")
    .replace(/(?<=\d)[кд](?=\d)/g, "d")
    .replace(/ (?:him|her|me|them|someone)(?= (?:down|over|back)\b)/g, "") // Knock him down.
    .replace(/\b1(?=d\d)/g, "") // 1d6 is d6.
    .replace(/\b(sr|dex|siz|pow|diff?)x?(?=\d)/g, "$1 ")
    .replace(/(?<=\d)(?=(?:srs?|m|ft)\b)/g, " ");
  return (plain.match(WORD) ?? []).flatMap((run) =>
    isJapanese(run) ? Array.from(SEGMENTER.segment(run), ({ segment }) => segment) : [run],
  );
}

/** @type {Map<string, string>} Stemming is slow, and the rules repeat their words. */
const stems = new Map();

/** @param {string} word */
export function stemOf(word) {
  if (isJapanese(word)) return word.replace(/(?<=\p{sc=Han})\p{sc=Hiragana}+$/u, "");
  const stem =
    stems.get(word) ??
    (/\p{sc=Cyrillic}/u.test(word) ? russianStem(word) : englishStem(american(word)));
  stems.set(word, stem);
  return stem;
}

/** @param {string} word */
function american(word) {
  return word
    .replace(/(?<=\w{3})our/, "or")
    .replace(/(?<=\w{3}[iy])s(?=e[ds]?$|ing$|ation)/, "z")
    .replace(/(?<=fen)c(?=e)/, "s")
    .replace(/(?<=[tb])re(?=s?$)/, "er")
    .replace("oeuvr", "euver");
}
