const SENTENCES_PER_TURN = 128;

export interface Turn {
  texts: string[];
  /** Of the whole work. */
  share: number;
}

/** Divides sentences into short turns of the model. Those of one length waste least on padding. */
export function turnsOf(texts: readonly string[]): Turn[] {
  const lengthOf = (some: readonly string[]): number =>
    some.reduce((sum, text) => sum + text.length, 0);
  const total = lengthOf(texts);
  const sorted = texts.toSorted((a, b) => a.length - b.length);
  return Array.from({ length: Math.ceil(texts.length / SENTENCES_PER_TURN) }, (_, turn) => {
    const own = sorted.slice(turn * SENTENCES_PER_TURN, (turn + 1) * SENTENCES_PER_TURN);
    return { texts: own, share: lengthOf(own) / total };
  });
}
