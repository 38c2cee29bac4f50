import { eld } from "eld/extrasmall";

/** How near English must score to the best language. Short reviews are easily taken for another. */
const ENGLISH_SHARE = 0.8;

export function isEnglish(text: string): boolean {
  const scores: Record<string, number> = eld.detect(text).getScores();
  return (scores.en ?? 0) >= ENGLISH_SHARE * Math.max(0, ...Object.values(scores));
}
