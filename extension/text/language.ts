import { eld } from "eld/extrasmall";

/** How near English must score to the best language. Short reviews are easily taken for another. */
const ENGLISH_NEARNESS = 0.8;

export function isEnglish(text: string): boolean {
  const scores: Record<string, number> = eld.detect(text).getScores();
  return (scores.en ?? 0) >= ENGLISH_NEARNESS * Math.max(0, ...Object.values(scores));
}

/** The share of the texts' length that is in English; 1 of nothing. */
export function englishShare(texts: readonly string[]): number {
  const lengthOf = (some: readonly string[]): number =>
    some.reduce((sum, text) => sum + text.length, 0);
  return lengthOf(texts) > 0 ? lengthOf(texts.filter(isEnglish)) / lengthOf(texts) : 1;
}
