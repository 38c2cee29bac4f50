export type PassageKind = "review" | "answer" | "bullet" | "description";

/** One review, Q&A answer or part of the listing. Line breaks in `text` separate paragraphs. */
export interface Passage {
  kind: PassageKind;
  text: string;
  /** Out of five. */
  rating?: number;
  /** As the shop writes it. */
  date?: string;
}

/** Plain spaces within lines, single breaks between them, and no control characters. */
export function tidy(text: string): string {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .filter(Boolean)
    .join("\n");
}
