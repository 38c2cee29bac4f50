import { COMPLAINT_QUESTION, type EncodedQuestion } from "../model/judge.ts";
import type { Model } from "../model/model.ts";
import { gather, inReadingOrder, toEvidence } from "./gather.ts";
import type { Topic } from "./merge.ts";
import { propose } from "./propose.ts";
import { rank } from "./rank.ts";
import type { Statement } from "./statements.ts";
import type { Suggestion } from "./suggestion.ts";

const MAX_SUGGESTIONS = 24;
/** Each one costs a pass of the encoder and a verdict on every statement. */
const PROPOSALS_PER_SUGGESTION = 3;
/** Below this a sentence is a story or bare praise, whatever question it seems to answer. */
const MIN_WORTH = 0.2;

/** The questions that a product's statements answer, best first. */
export async function suggest(
  statements: readonly Statement[],
  model: Model,
  limit: number = MAX_SUGGESTIONS,
): Promise<Suggestion[]> {
  const proposals = propose(statements).slice(0, limit * PROPOSALS_PER_SUGGESTION);
  if (proposals.length === 0) return [];
  const [complaint, ...questions] = await model.readQuestions([
    COMPLAINT_QUESTION,
    ...proposals.map(({ question }) => question),
  ]);

  const telling = statements.filter(({ worth }) => worth >= MIN_WORTH);
  const topics = questions.flatMap((question, index): Topic[] => {
    const own = new Set(proposals[index]?.sources);
    const judged = gather(question, telling, model.thresholds, own);
    return judged.some(({ statement }) => own.has(statement)) ? [{ question, own, judged }] : [];
  });
  return rank(topics, complaint as EncodedQuestion)
    .slice(0, limit)
    .map(({ question, judged }) => ({
      question: question.text,
      evidence: inReadingOrder(judged.map(toEvidence)),
    }));
}

/** The evidence for questions that someone else wrote, such as a seller. */
export async function evidenceFor(
  questions: readonly string[],
  statements: readonly Statement[],
  model: Model,
): Promise<Suggestion[]> {
  const telling = statements.filter(({ worth }) => worth >= MIN_WORTH);
  return (await model.readQuestions(questions)).map((question) => ({
    question: question.text,
    evidence: inReadingOrder(gather(question, telling, model.thresholds).map(toEvidence)),
  }));
}
