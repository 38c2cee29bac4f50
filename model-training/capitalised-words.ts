import type { Tokenizer } from "../extension/text/tokenizer.ts";

const MIN_USES = 2;

/** The words that `questions`, after their first word, mostly write with a capital. */
export function capitalisedWords(questions: string[], tokenizer: Tokenizer): string[] {
  const uses = new Map<string, number>();
  for (const question of questions) {
    for (const { text } of tokenizer.words(question).slice(1)) {
      uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  const commonest = new Map<string, string>();
  for (const [spelling, count] of [...uses].sort((a, b) => a[1] - b[1])) {
    if (count >= MIN_USES) commonest.set(spelling.toLowerCase(), spelling);
  }
  return [...commonest.values()].filter((spelling) => /\p{Lu}/u.test(spelling)).sort();
}
