import { type Evidence, isFromBuyer, type Suggestion } from "./suggestion.ts";
import { sameQuestionKey } from "./wording.ts";

/** A generated question and the sentence it came from. */
export interface Asked {
  question: string;
  evidence: Evidence;
}

function bestWording(group: Asked[]): string {
  const support = new Map<string, number>();
  for (const { question, evidence } of group) {
    support.set(question, (support.get(question) ?? 0) + evidence.confidence);
  }
  return [...support].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** Gathers the sentences that gave the same question. */
export function merge(asked: readonly Asked[]): Suggestion[] {
  const groups = new Map<string, Asked[]>();
  for (const one of asked) {
    const key = sameQuestionKey(one.question);
    const group = groups.get(key) ?? [];
    group.push(one);
    groups.set(key, group);
  }
  return Array.from(groups.values(), (group) => ({
    question: bestWording(group),
    evidence: group
      .map(({ evidence }) => evidence)
      .sort(
        (a, b) => Number(isFromBuyer(b)) - Number(isFromBuyer(a)) || b.confidence - a.confidence,
      ),
  }));
}
