export const PASSAGE_KINDS = ["review", "answer", "bullet", "description", "spec"] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

/** One review, Q&A answer or part of the listing. Line breaks in `text` separate paragraphs. */
export interface Passage {
  kind: PassageKind;
  text: string;
  /** Out of five. */
  rating?: number;
  /** As the shop writes it. */
  date?: string;
  /** The size, colour or style that the reviewer bought. */
  variant?: string;
}

/** Plain spaces within lines, single breaks between them, and no control characters. */
export function tidy(text: string): string {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .filter(Boolean)
    .join("\n");
}

const TELLING_LENGTH = 80;

/**
 * Equal for one review on two pages, even if one of them cuts it short. Two buyers may well write
 * the same few words, so a short review is also told by its rating and date.
 */
export function reviewKey({ kind, text, rating, date }: Passage): string {
  const opening = text
    .slice(0, 2 * TELLING_LENGTH)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
  const isTelling = opening.length >= TELLING_LENGTH;
  return [kind, opening.slice(0, TELLING_LENGTH), ...(isTelling ? [] : [rating, date])].join();
}
