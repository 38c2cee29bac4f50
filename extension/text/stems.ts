import { stemmer } from "stemmer";

/** The Porter stems of a text's words, with British "colour" and "flavour" as American. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => stemmer(word.replace(/(?<=\p{L}{3})our/u, "or")));
}
