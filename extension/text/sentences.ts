/** `text` is exactly the passage's text from `start` to `end`. */
export interface Sentence {
  text: string;
  start: number;
  end: number;
}

/** About what the encoder reads. A longer sentence is cut, so that its end is read too. */
export const MAX_SENTENCE_LENGTH = 260;

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

// Unicode's rules miss the stops of "works well. the lid" and "works well.The lid".
const MISSED_STOP = /(?<=\p{Ll}{2}\.)(?: (?=\p{Ll})|(?=\p{Lu}\p{Ll}|I ))|(?=[•✔✓✅❌★])/gu;
const TITLE = /\b(?:mrs?|ms|dr|st|vs|approx|e\.g|i\.e)\. ?$/i;
const UNIT = /(?:\b(?:etc|incl|esp)|\d ?(?:oz|lbs?|in|ft|mins?|hrs?|fl|sq|yrs?|mos?|qt|gal))\. ?$/i;
const LIST_MARK = /^(?:[\s•✔✓✅❌★*–—]|\uFE0F|-(?!\d)|\d{1,2}[.)](?!\d))*/u;

function stops(text: string): number[] {
  const found = Array.from(segmenter.segment(text), ({ index }) => index);
  for (const { index } of text.matchAll(MISSED_STOP)) found.push(index);
  const isRealStop = (at: number): boolean => {
    const before = text.slice(Math.max(0, at - 12), at);
    if (TITLE.test(before)) return false;
    return !UNIT.test(before) || /^ ?\p{Lu}/u.test(text.slice(at, at + 2));
  };
  return [...found.filter((at) => at > 0 && isRealStop(at)).sort((a, b) => a - b), text.length];
}

/** The length of a first part that fits: up to the last clause mark in reach, or the last space. */
function fittingLength(text: string): number {
  if (text.trimEnd().length <= MAX_SENTENCE_LENGTH) return text.length;
  const reach = text.slice(0, MAX_SENTENCE_LENGTH);
  for (const pattern of [/^.{80,}(?:[;:] |\.\.\.)/s, /^.{80,}, /s, /^.+ /s]) {
    const part = pattern.exec(reach)?.[0];
    if (part) return part.length;
  }
  return reach.replace(/[\uD800-\uDBFF]$/, "").length;
}

export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  for (const stop of stops(text)) {
    while (from < stop) {
      const part = text.slice(from, from + fittingLength(text.slice(from, stop)));
      const start = from + (LIST_MARK.exec(part)?.[0].length ?? 0);
      const end = from + part.trimEnd().length;
      const sentence = text.slice(start, end);
      if (/\p{L}/u.test(sentence)) sentences.push({ text: sentence, start, end });
      from += part.length;
    }
  }
  return sentences;
}
