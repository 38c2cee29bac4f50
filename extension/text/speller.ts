import type { Tokenizer, Word } from "./tokenizer.ts";

type Spoken = Omit<Word, "start">;

const JOINS_LEFT = /^[-/'?!,.:;%)+"°]$/;
const JOINS_RIGHT = /^[-/'($#]$/;
const OPENS_CLAUSE = /^[^\p{L}\p{N},&/+']/u;
/** Capitals that no heading or sentence opening explains: "iPhone", "20V", the "C" of "USB-C". */
const NAME_SHAPE = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}|\p{N}|^[B-Z]$/u;
/** The very commonest words of questions, such as "it", are never part of a name. */
const GRAMMAR_WORDS = 60;
/** Common ones, such as "switch", are part of a name only beside a rarer one. */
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
    const names = places.map((at) => at !== undefined && this.#isName(source, at));
    const continues = (index: number): boolean =>
      (places[index - 1] ?? Number.NaN) + 1 === places[index];

    const spelt = words.map((word, index) => {
      const before = words[index - 1];
      if (!before) return word.text.charAt(0).toUpperCase() + word.text.slice(1);
      const at = places[index];
      const space = isSpaced(before, word, source, continues(index) ? at : undefined) ? " " : "";
      const usual = (before.text !== "'" && this.#capitalised.get(word.text)) || undefined;
      const copied = /[\p{L}\p{N}]/u.test(word.text) ? source[at ?? -1] : undefined;
      if (!copied) return space + (usual ?? word.text);

      const besideName =
        (continues(index) && names[index - 1]) || (continues(index + 1) && names[index + 1]);
      const isPartOfName =
        besideName && hasCapital(copied) && !isShouted(copied) && this.#rank(word) >= GRAMMAR_WORDS;
      return (
        space + (names[index] || isPartOfName ? copied.text : (usual ?? copied.text.toLowerCase()))
      );
    });
    return spelt.join("");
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

/** @param at the place of `word` in `source`, if `before` precedes it there too */
function isSpaced(before: Spoken, word: Spoken, source: readonly Word[], at?: number): boolean {
  const [left, right] = at ? source.slice(at - 1, at + 1) : [];
  if (left && right && left.start + left.text.length === right.start) return false;
  if (before.text === "'") return !/^(s|t|re|ve|ll|d|m)$/.test(word.text);
  if (before.text === ".") return !/^\d/.test(word.text);
  return !JOINS_LEFT.test(word.text) && !JOINS_RIGHT.test(before.text);
}
