import type { Tokenizer, Word } from "../text/tokenizer.ts";

export const END_SLOT = 0;
export const UNKNOWN_SLOT = 1;

/** A sentence as the encoder reads it. */
export interface Source {
  words: Word[];
  pieces: number[];
  /** Where the probability of copying each piece goes. */
  slots: number[];
}

/**
 * The decoder's output space: a shortlist of common question pieces, then one slot for each source
 * position. A piece has exactly one slot, so writing it and copying it add up.
 */
export class Slots {
  readonly #tokenizer: Tokenizer;
  readonly #shortlist: readonly number[];
  readonly #shortlistSlots: Map<number, number>;

  /** @param shortlist piece ids, beginning with those for END_SLOT and UNKNOWN_SLOT */
  constructor(tokenizer: Tokenizer, shortlist: readonly number[]) {
    this.#tokenizer = tokenizer;
    this.#shortlist = shortlist;
    this.#shortlistSlots = new Map(shortlist.map((piece, slot) => [piece, slot]));
    this.#shortlistSlots.set(tokenizer.start, UNKNOWN_SLOT);
  }

  get shortlistSize(): number {
    return this.#shortlist.length;
  }

  source(text: string, maxPieces: number): Source {
    const { start, end } = this.#tokenizer;
    const words = this.#tokenizer.words(text, maxPieces - 2);
    const pieces = [start, ...words.flatMap((word) => word.pieces), end];
    return { words, pieces, slots: pieces.map((piece) => this.slotOf(piece, pieces)) };
  }

  slotOf(piece: number, sourcePieces: readonly number[]): number {
    const listed = this.#shortlistSlots.get(piece);
    if (listed !== undefined) return listed;
    const position = sourcePieces.indexOf(piece);
    return position < 0 ? UNKNOWN_SLOT : this.#shortlist.length + position;
  }

  /** What the decoder reads next. It has no embedding for a piece that can only be copied. */
  asInput(slot: number): number {
    return slot < this.#shortlist.length ? slot : UNKNOWN_SLOT;
  }

  pieceOf(slot: number, sourcePieces: readonly number[]): number {
    return (
      this.#shortlist[slot] ??
      sourcePieces[slot - this.#shortlist.length] ??
      this.#tokenizer.unknown
    );
  }
}
