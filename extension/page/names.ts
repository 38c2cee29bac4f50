const MAX_NAME_LENGTH = 400;

export function wordsOf(text: string): string[] {
  const plain = text.slice(0, MAX_NAME_LENGTH).normalize("NFKD").toLowerCase();
  return plain.replace(/[\p{M}'’]/gu, "").match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** The share of `part`'s words that `whole` has too. */
export function shareIn(part: string, whole: string): number {
  const words = wordsOf(part);
  const known = new Set(wordsOf(whole));
  return words.filter((word) => known.has(word)).length / (words.length || 1);
}

/**
 * Whether two names can be one product's. One may be shorter, but if each has a word that the
 * other lacks they are siblings, such as a men's and a women's shoe.
 */
export function namesAgree(one: string, other: string): boolean {
  // The last word of a shortened name may be cut.
  const [first, second] = [one, other].map((name) => name.replace(/\S{0,30}(?:…|\.\.\.)$/, "")) as [
    string,
    string,
  ];
  return shareIn(first, second) === 1 || shareIn(second, first) === 1;
}
