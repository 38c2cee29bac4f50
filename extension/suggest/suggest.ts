import { COMPLAINT_QUESTION, type EncodedQuestion } from "../model/judge.ts";
import type { Model } from "../model/model.ts";
import { gather, inReadingOrder, type Judged, toEvidence } from "./gather.ts";
import type { Topic } from "./merge.ts";
import { propose } from "./propose.ts";
import { rank } from "./rank.ts";
import type { Statement } from "./statements.ts";
import { isFromBuyer, type Suggestion } from "./suggestion.ts";

const MAX_SUGGESTIONS = 24;
/** Each one costs a pass of the encoder and a verdict on every statement. */
const MAX_PROPOSALS = 64;
/** Below this a sentence is a story or bare praise, whatever question it seems to answer. */
const MIN_WORTH = 0.2;
/** A seller must not be told that the listing lacks what it may well say. */
const LISTING_ANSWERS_FOR_SELLER = 0.6;
/** A seller's question surely makes sense, so it is trusted like a middling one of the model's own. */
const WRITTEN_BY_SELLER = 0.5;

export type Audience = "shopper" | "seller";

/** @param written as for `gather` */
function answering(
  question: EncodedQuestion,
  statements: readonly Statement[],
  { thresholds }: Model,
  audience: Audience,
  written: (statement: Statement) => number,
): Judged[] {
  const telling = statements.filter(({ worth }) => worth >= MIN_WORTH);
  return gather(question, telling, thresholds, written).filter(
    ({ answers, confidence, statement }) =>
      audience === "seller" && !isFromBuyer(statement.source)
        ? answers >= LISTING_ANSWERS_FOR_SELLER
        : confidence >= thresholds.quote,
  );
}

function toSuggestion({ question, judged }: Omit<Topic, "own">): Suggestion {
  return { question: question.text, evidence: inReadingOrder(judged.map(toEvidence)) };
}

/** The questions that a product's statements answer, best first. */
export async function suggest(
  statements: readonly Statement[],
  model: Model,
  audience: Audience = "shopper",
): Promise<Suggestion[]> {
  const proposals = propose(statements).slice(0, MAX_PROPOSALS);
  if (proposals.length === 0) return [];
  const [complaint, ...questions] = await model.readQuestions([
    COMPLAINT_QUESTION,
    ...proposals.map(({ question }) => question),
  ]);

  const topics = questions.flatMap((question, index): Topic[] => {
    const own = new Set(proposals[index]?.sources);
    const judged = answering(question, statements, model, audience, (one) =>
      own.has(one) ? one.confidence : 0,
    );
    return judged.some(({ statement }) => own.has(statement)) ? [{ question, own, judged }] : [];
  });
  return rank(topics, complaint as EncodedQuestion)
    .slice(0, MAX_SUGGESTIONS)
    .map(toSuggestion);
}

/** The evidence for a seller's own questions. */
export async function evidenceFor(
  questions: readonly string[],
  statements: readonly Statement[],
  model: Model,
): Promise<Suggestion[]> {
  return (await model.readQuestions(questions)).map((question) =>
    toSuggestion({
      question,
      judged: answering(question, statements, model, "seller", () => WRITTEN_BY_SELLER),
    }),
  );
}
