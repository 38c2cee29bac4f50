import type { Evidence, Suggestion } from "../suggest/suggestion.ts";
import { sameQuestionKey } from "../suggest/wording.ts";
import { evidenceOf, placeOf, wordingsOf } from "./evidence.ts";
import { type Entry, type Faq, type Findings, newEntry } from "./faq.ts";

/** The share of their sentences that two wordings must have in common to be one question. */
const SAME_BY_EVIDENCE = 0.5;

const isKept = ({ isTouched, status }: Entry): boolean => isTouched && status !== "removed";

/** The wordings that need evidence, whether or not the model suggests them again. */
export function questionsToJudge({ entries }: Faq): string[] {
  return [...new Set(entries.filter(isKept).flatMap(wordingsOf))];
}

/** The judge wants each capitalised name in the sentence, but buyers call the product "it". */
export function withoutProductName(question: string, title: string): string {
  const names = new Set(title.toLowerCase().match(/\p{L}+/gu));
  return question.replace(/(?<=\s)\p{L}+/gu, (word) =>
    names.has(word.toLowerCase()) ? word.toLowerCase() : word,
  );
}

function overlap(some: readonly Evidence[], others: readonly Evidence[]): number {
  const places = new Set(some.map(placeOf));
  const shared = others.filter((quote) => places.has(placeOf(quote)));
  return shared.length / Math.max(1, some.length, others.length);
}

/** The seller's entries stay as and where they are. The others follow the new suggestions. */
export function redraft(
  entries: readonly Entry[],
  suggestions: readonly Suggestion[],
  findings: Findings,
): Entry[] {
  const kept = entries.filter(isKept);
  const keptKeys = new Set(kept.flatMap(({ id, question }) => [id, sameQuestionKey(question)]));
  const keptEvidence = kept.map((entry) => evidenceOf(entry, findings) ?? []);
  const knownIds = new Set(entries.map(({ id }) => id));

  const fresh = new Map<string, Entry>();
  for (const { question, evidence } of suggestions) {
    const id = sameQuestionKey(question);
    // A rejected "Is it loud?" must not come back as "Is it noisy?".
    const isRewording =
      !knownIds.has(id) && keptEvidence.some((own) => overlap(own, evidence) >= SAME_BY_EVIDENCE);
    if (!keptKeys.has(id) && !isRewording) fresh.set(id, newEntry(id, question, question));
  }
  if (kept.length === 0) return [...fresh.values()];
  return [
    ...entries.flatMap((entry) => (isKept(entry) ? entry : (fresh.get(entry.id) ?? []))),
    ...[...fresh.values()].filter(({ id }) => !knownIds.has(id)),
  ];
}
