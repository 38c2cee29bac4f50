import type { Tokenizer, Word } from "./tokenizer.ts";

type Spoken = Omit<Word, "start">;

const JOINS_LEFT = /^[-/'?!,.:;%)+"°]$/;
const JOINS_RIGHT = /^[-/'($#]$/;
const OPENS_CLAUSE = /^[^\p{L}\p{N},&/+']/u;
/** Capitals that no heading or sentence opening explains: "iPhone", "20V", the "C" of "USB-C". */
const NAME_SHAPE = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}|\p{N}|^[B-Z]$/u;
/** The very commonest words of questions, such as "it", are never part of a name. */
const GRAMMAR_WORDS = 60;
/** Common ones, such as "switch", are part of a name only beside another part. */
const EVERYDAY_WORDS = 1000;

const keyOf = (word: Spoken): string => word.pieces.join();
const hasCapital = ({ text }: Word): boolean => /\p{Lu}/u.test(text);
const isShouted = ({ text }: Word): boolean => /^\p{Lu}{2,}$/u.test(text);

/** Whether a word's place explains its capital: it opens a clause, or stands in a heading. */
function isCapitalAnyway(source: readonly Word[], at: number): boolean {
  const near = source.slice(Math.max(0, at - 3), at + 4).filter(({ text }) => /^\p{L}/u.test(text));
  const inHeading = near.filter(hasCapital).length >= 0.75 * near.length;
  return inHeading || OPENS_CLAUSE.test(source[at - 1]?.text ?? ".");
}

/** Turns the decoder's lower-case pieces into a question, with names as the source wrote them. */
export class Speller {
  readonly #tokenizer: Tokenizer;
  readonly #ranks: Map<number, number>;
  readonly #capitalised: Map<string, string>;

  /**
   * @param commonPieces the pieces that questions use most, commonest first
   * @param capitalised words that questions usually write with capitals
   */
  constructor(tokenizer: Tokenizer, commonPieces: readonly number[], capitalised: string[]) {
    this.#tokenizer = tokenizer;
    this.#ranks = new Map(commonPieces.map((piece, rank) => [piece, rank]));
    this.#capitalised = new Map(capitalised.map((word) => [word.toLowerCase(), word]));
  }

  spell(pieces: readonly number[], source: readonly Word[]): string {
    const words = this.#tokenizer.join(pieces);
    const places = placesIn(source, words);
    const spelt = words.map((word, index) => {
      const [before, at] = [words[index - 1], places[index]];
      if (!before) return word.text.charAt(0).toUpperCase() + word.text.slice(1);
      // The places of the words that were copied along with this one.
      const [left, right] = [-1, 1].map((side) =>
        at !== undefined && places[index + side] === at + side ? at + side : undefined,
      );
      const space = isSpaced(before, word, source, left) ? " " : "";
      if (before.text === "'" || !/[\p{L}\p{N}]/u.test(word.text)) return space + word.text;
      if (at === undefined) return space + (this.#capitalised.get(word.text) ?? word.text);
      return (
        space +
        this.#copy(
          source,
          at,
          [left, right].filter((place) => place !== undefined),
        )
      );
    });
    return withFittingArticles(spelt.join(""));
  }

  #copy(source: readonly Word[], at: number, neighbours: number[]): string {
    const word = source[at] as Word;
    const lower = word.text.toLowerCase();
    const usual = this.#capitalised.get(lower) ?? lower;
    // "usb" can only mean "USB", but "apple" need not mean "Apple".
    if (!hasCapital(word)) return /^\p{Lu}\p{Ll}+$/u.test(usual) ? lower : usual;

    const mayBeInName = (place: number): boolean => {
      const part = source[place] as Word;
      return hasCapital(part) && !isShouted(part) && this.#rank(part) >= GRAMMAR_WORDS;
    };
    const makesAName = (place: number): boolean =>
      this.#isName(source, place) ||
      (mayBeInName(place) && !isCapitalAnyway(source, Math.min(at, place)));
    const isKept = this.#isName(source, at) || (mayBeInName(at) && neighbours.some(makesAName));
    return isKept ? word.text : usual;
  }

  /** The rank of a word's rarest piece. */
  #rank({ pieces }: Spoken): number {
    return Math.max(...pieces.map((piece) => this.#ranks.get(piece) ?? Number.POSITIVE_INFINITY));
  }

  #isName(source: readonly Word[], at: number): boolean {
    const word = source[at] as Word;
    if (!hasCapital(word) || this.#rank(word) < GRAMMAR_WORDS) return false;
    if (NAME_SHAPE.test(word.text) || this.#capitalised.get(word.text.toLowerCase()) === word.text)
      return true;
    const isUnlisted = this.#rank(word) === Number.POSITIVE_INFINITY;
    if (isShouted(word)) return word.text.length <= 4 && (isUnlisted || word.pieces.length > 1);
    if (this.#rank(word) < EVERYDAY_WORDS) return false;
    // A word of several pieces is one that BERT's vocabulary lacks, most often a name.
    return (isUnlisted && word.pieces.length > 1) || !isCapitalAnyway(source, at);
  }
}

/** Where each word stands in the source: next to a neighbour if it can, else in lower case. */
function placesIn(source: readonly Word[], words: readonly Spoken[]): (number | undefined)[] {
  const [sourceKeys, keys] = [source.map(keyOf), words.map(keyOf)];
  return keys.map((key, index) => {
    const places = [...sourceKeys.keys()].filter((at) => sourceKeys[at] === key);
    const beside = (side: number): number | undefined =>
      places.find((at) => keys[index + side] && sourceKeys[at + side] === keys[index + side]);
    return (
      beside(-1) ??
      beside(1) ??
      places.find((at) => !hasCapital(source[at] as Word)) ??
      places.at(-1)
    );
  });
}

/** The decoder writes "a" before it knows which word it will copy. Unsure sounds are left alone. */
function withFittingArticles(question: string): string {
  return question
    .replace(/ a (?![eE]u|[oO]n[ce]|(?:and|or|is|in|of|on|at) )(?=[aeioAEIO])/g, " an ")
    .replace(/ an (?=[bcdgjkpqtvwyz]|[flmnrs][aeiou]\p{Ll}{2})/gu, " a ");
}

/** @param at the place of `before` in `source`, if `word` follows it there too */
function isSpaced(before: Spoken, word: Spoken, source: readonly Word[], at?: number): boolean {
  const [left, right] = at === undefined ? [] : source.slice(at, at + 2);
  if (left && right && left.start + left.text.length === right.start) return false;
  if (before.text === "'") return !/^(s|t|re|ve|ll|d|m)$/.test(word.text);
  if (before.text === ".") return !/^\d/.test(word.text);
  return !JOINS_LEFT.test(word.text) && !JOINS_RIGHT.test(before.text);
}
