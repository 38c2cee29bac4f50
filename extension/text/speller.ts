import type { Tokenizer, Word } from "./tokenizer.ts";

type Spoken = Omit<Word, "start">;

const JOINS_LEFT = /^[-/'’?!,.:;%)+"°]$/;
const JOINS_RIGHT = /^[-/'’($#]$/;
const OPENS_CLAUSE = /^[^\p{L}\p{N},&/+']/u;
/** Capitals that no heading or sentence opening explains: "iPhone", "20V", the "C" of "USB-C". */
const NAME_SHAPE = /\p{Ll}\p{Lu}|\p{N}|^[B-Z]$/u;

const keyOf = (word: Spoken): string => word.pieces.join();
const hasCapital = (word: Word): boolean => /\p{Lu}/u.test(word.text);

/** Whether capitals say nothing about names here, as in a heading or in shouting. */
function isHeading(words: readonly Word[], at: number): boolean {
  const near = words.slice(Math.max(0, at - 3), at + 4).filter(({ text }) => /^\p{L}/u.test(text));
  return near.filter(hasCapital).length >= 0.75 * near.length;
}

/** Turns the decoder's lower-case pieces into a question, with copied words as their source has them. */
export class Speller {
  readonly #tokenizer: Tokenizer;
  readonly #everyday: Set<string>;
  readonly #capitalised: Map<string, string>;

  constructor(tokenizer: Tokenizer, everydayPieces: readonly number[], capitalised: string[]) {
    this.#tokenizer = tokenizer;
    this.#everyday = new Set(everydayPieces.map(String));
    this.#capitalised = new Map(capitalised.map((word) => [word.toLowerCase(), word]));
  }

  spell(pieces: readonly number[], source: readonly Word[]): string {
    const keys = source.map(keyOf);
    const words = this.#tokenizer.join(pieces);
    let question = "";
    for (const [index, word] of words.entries()) {
      const before = words[index - 1];
      const places = [...keys.keys()].filter((at) => keys[at] === keyOf(word));
      const inPhrase = before && places.find((at) => keys[at - 1] === keyOf(before));
      if (before && isSpaced(before, word, source, inPhrase)) question += " ";
      question += this.#withCase(word, source, inPhrase ?? places.at(-1), index === 0);
    }
    return question;
  }

  #withCase(word: Spoken, source: readonly Word[], at: number | undefined, first: boolean): string {
    if (first) return word.text.charAt(0).toUpperCase() + word.text.slice(1);
    const usual = this.#capitalised.get(word.text);
    const copied = at === undefined ? undefined : source[at];
    if (at === undefined || !copied || !/[\p{L}\p{N}]/u.test(word.text)) return usual ?? word.text;
    const { text } = copied;
    const lower = text.toLowerCase();
    if (text === lower) return usual ?? text;
    if (NAME_SHAPE.test(text)) return text;

    const isEveryday = this.#everyday.has(keyOf(word));
    const isShouted = text.length > 1 && text === text.toUpperCase();
    const isAcronym = isShouted && !isEveryday && text.length <= 4;
    const isAmbiguous =
      isShouted || OPENS_CLAUSE.test(source[at - 1]?.text ?? ".") || isHeading(source, at);
    if (!isAmbiguous || isAcronym) return text;
    // A word of several pieces is one that BERT's vocabulary lacks, most often a name.
    return usual ?? (word.pieces.length > 2 && !isShouted ? text : lower);
  }
}

/** @param at the place of `word` in `source`, if `before` precedes it there too */
function isSpaced(before: Spoken, word: Spoken, source: readonly Word[], at?: number): boolean {
  const [left, right] = at ? source.slice(at - 1, at + 1) : [];
  if (left && right && left.start + left.text.length === right.start) return false;
  if (before.text === "'") return !/^(s|t|re|ve|ll|d|m)$/.test(word.text);
  if (before.text === ".") return !/^\d/.test(word.text);
  return !JOINS_LEFT.test(word.text) && !JOINS_RIGHT.test(before.text);
}
