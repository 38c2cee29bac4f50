import type { Candidate } from "../model/generator.ts";
import { isEnglish } from "../text/language.ts";
import type { Passage } from "../text/passage.ts";
import { splitSentences } from "../text/sentences.ts";
import { type Asked, merge } from "./merge.ts";
import { rank } from "./rank.ts";
import type { Suggestion } from "./suggestion.ts";

/** One candidate for each text, in order. */
export type Generate = (texts: string[]) => Promise<Candidate[]>;

/** From what was read on a page to its questions, best first. */
export async function suggest(
  passages: readonly Passage[],
  generate: Generate,
): Promise<Suggestion[]> {
  const sentences = passages.flatMap(({ text, ...source }, passage) =>
    isEnglish(text)
      ? splitSentences(text).map((sentence) => ({ ...source, ...sentence, passage }))
      : [],
  );
  const texts = [...new Set(sentences.map(({ text }) => text))];
  if (texts.length === 0) return [];
  const generated = await generate(texts);
  const candidates = new Map(texts.map((text, index) => [text, generated[index]]));

  const asked = sentences.flatMap((sentence): Asked[] => {
    const { question, stance, confidence } = candidates.get(sentence.text) as Candidate;
    return question ? [{ question, evidence: { ...sentence, stance, confidence } }] : [];
  });
  return rank(merge(asked));
}
