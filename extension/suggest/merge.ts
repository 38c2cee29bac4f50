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

/** The nearness of two topics from which a shopper would find them one question too many. */
const SAME_FROM = 0.58;
/** What it adds if one has no answers but the other's. */
const SHARED_ANSWERS_WEIGHT = 0.2;

/**
 * Whether `topic` adds nothing to `better`. Wording alone may not tell that "Is it quiet?" asks
 * what "Is it loud?" does, but the same sentences answer both.
 */
function repeats(topic: Topic, better: Topic): boolean {
  const [names, otherNames] = [topic.question.names.join(), better.question.names.join()];
  if (names && otherNames && names !== otherNames) return false;
  const answering = new Set(better.judged.map(({ statement }) => statement));
  const shared = topic.judged.filter(({ statement }) => answering.has(statement));
  const sharing = (SHARED_ANSWERS_WEIGHT * shared.length) / topic.judged.length;
  return similarity(topic.question, better.question) + sharing >= SAME_FROM;
}

/** Keeps the first of each set of questions that ask the same thing. */
export function withoutRepeats<Ranked extends Topic>(bestFirst: readonly Ranked[]): Ranked[] {
  const kept: Ranked[] = [];
  for (const topic of bestFirst) {
    if (!kept.some((better) => repeats(topic, better))) kept.push(topic);
  }
  return kept;
}
