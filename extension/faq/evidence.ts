import { inReadingOrder } from "../suggest/gather.ts";
import type { Evidence } from "../suggest/suggestion.ts";
import { topicWords } from "../suggest/wording.ts";
import { stemsOf } from "../text/stems.ts";
import type { Entry, Findings } from "./faq.ts";

export const placeOf = ({ passage, start }: Evidence): string => `${passage}:${start}`;

export function topicStems(question: string): string[] {
  return stemsOf(topicWords(question).join(" "));
}

/** The entry's wording first, then those whose evidence also belongs to it. */
export function wordingsOf({ question, suggestedAs, mergedQuestions }: Entry): string[] {
  const topic = topicStems(question);
  const isReworded = suggestedAs && topicStems(suggestedAs).some((stem) => topic.includes(stem));
  const wordings = [question.trim(), ...(isReworded ? [suggestedAs] : []), ...mergedQuestions];
  return [...new Set(wordings)].filter(Boolean);
}

/** Undefined until each of the entry's wordings has been judged. */
export function evidenceOf(entry: Entry, findings: Findings): Evidence[] | undefined {
  const found = wordingsOf(entry).map((wording) =>
    findings.find(({ question }) => question === wording),
  );
  const quotes = new Map<string, Evidence>();
  for (const finding of found) {
    if (!finding) return undefined;
    const isAsWorded = finding.question === entry.question.trim();
    for (const quote of finding.evidence) {
      // A yes to "Is it loud?" is a no to "Is it quiet?", so no stance outlives its wording.
      if (!quotes.has(placeOf(quote))) {
        quotes.set(placeOf(quote), isAsWorded ? quote : { ...quote, stance: null });
      }
    }
  }
  return inReadingOrder([...quotes.values()]);
}
