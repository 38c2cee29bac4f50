import { answerProbability, type EncodedQuestion, similarity } from "../model/judge.ts";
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
const SAME_FROM = 0.62;
/** What it adds if each one's sentences surely answer the other. */
const SHARED_ANSWERS_WEIGHT = 0.3;
const SENTENCES_COMPARED = 8;

function answersTo({ question }: Topic, { judged }: Topic): number {
  const some = judged.slice(0, SENTENCES_COMPARED);
  return (
    some.reduce((sum, { statement }) => sum + answerProbability(question, statement), 0) /
    some.length
  );
}

/**
 * Whether two topics ask the same thing. Wording alone may not tell that "Is it quiet?" asks what
 * "Is it loud?" does, but the same sentences answer both.
 */
function repeats(topic: Topic, other: Topic): boolean {
  const [names, otherNames] = [topic.question.names.join(), other.question.names.join()];
  if (names && otherNames && names !== otherNames) return false;
  const nearness = similarity(topic.question, other.question);
  if (nearness + SHARED_ANSWERS_WEIGHT < SAME_FROM) return false;
  const sharing = (answersTo(topic, other) + answersTo(other, topic)) / 2;
  return nearness + SHARED_ANSWERS_WEIGHT * sharing >= SAME_FROM;
}

/** Keeps the first of each set of questions that ask the same thing. */
export function withoutRepeats<Ranked extends Topic>(bestFirst: readonly Ranked[]): Ranked[] {
  const kept: Ranked[] = [];
  for (const topic of bestFirst) {
    if (!kept.some((better) => repeats(topic, better))) kept.push(topic);
  }
  return kept;
}
