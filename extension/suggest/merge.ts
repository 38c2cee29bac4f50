import { type EncodedQuestion, similarity } from "../model/judge.ts";
import type { Judged } from "./gather.ts";
import type { Statement } from "./statements.ts";

/** A question with the statements that answer it. */
export interface Topic {
  question: EncodedQuestion;
  /** Those for which the model wrote it. */
  own: Set<Statement>;
  judged: Judged[];
}

const SAME_BY_WORDING = 0.86;
const RELATED = 0.35;
/** The share of a question's answers that a related question must also have, to be the same. */
const SAME_BY_ANSWERS = 0.5;

/**
 * Whether `topic` adds nothing to `better`. Wording alone cannot tell that "Is it quiet?" asks
 * what "Is it loud?" does, but the same sentences answer both.
 */
export function repeats(topic: Topic, better: Topic): boolean {
  const nearness = similarity(topic.question, better.question);
  if (nearness < RELATED) return false;
  if (nearness >= SAME_BY_WORDING) return true;
  const answering = new Set(better.judged.map(({ statement }) => statement));
  const shared = topic.judged.filter(({ statement }) => answering.has(statement));
  return shared.length >= SAME_BY_ANSWERS * topic.judged.length;
}

/** Keeps the first of each set of questions that ask the same thing. */
export function withoutRepeats<Ranked extends Topic>(bestFirst: readonly Ranked[]): Ranked[] {
  const kept: Ranked[] = [];
  for (const topic of bestFirst) {
    if (!kept.some((better) => repeats(topic, better))) kept.push(topic);
  }
  return kept;
}
